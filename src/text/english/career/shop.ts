import { amountText, stars, unbrokenRupiah } from '../../career/amounts.ts';
import { careerText } from '../../career/career.ts';
import { reportText } from '../../career/report.ts';
import { goodsText, shopText } from '../../career/shop.ts';
import { rupiah } from '../../numbers.ts';
import { plural, translate } from '../translate.ts';

const people = (count: number): string => plural(count, 'person', 'people');

translate(amountText, { point: '.', billion: 'bn', million: 'm', thousand: 'k' });

translate(careerText, {
  title: 'Career',
  cancel: 'Cancel',
  places: 'Places',
  views: { toko: 'Shop', usaha: 'Grow', rumah: 'Home', kota: 'Town', menu: 'Menu' },
  balance: 'Balance',
  rating: (rating) => `Rating ${stars(rating)} of 5`,
  day: (day) => `Day ${day}`,
  bills: (amount) => `Bills ${amount}`,
  billsCharged: 'Shop closed',
  notices: {
    label: 'Shop news',
    waiting: 'Queue at the till',
    delivery: 'Boxes are here',
    late: 'Time to close',
    ratingUp: (whole) => `Rating reached ${whole}!`,
    ratingDown: (whole) => `Rating fell below ${whole}`,
  },
  risk: {
    tonight: {
      title: 'Tonight’s bills are at risk',
      detail: (balance) =>
        `Even if your stock sells as usual, expect ${unbrokenRupiah(balance)} after tonight’s bills. A balance below zero means bankruptcy.`,
    },
    tomorrow: {
      title: 'Tomorrow’s bills are at risk',
      detail: (balance) =>
        `Even if what is left goes on stock in the morning, and it sells as usual, expect ${unbrokenRupiah(balance)} after tomorrow’s bills. A balance below zero means bankruptcy.`,
    },
    anyway: {
      order: 'Order anyway',
      build: 'Build anyway',
      hire: 'Hire anyway',
      choose: 'Choose anyway',
      buy: 'Buy anyway',
      goOn: 'Go ahead anyway',
    },
  },
  menu: {
    title: 'Main menu',
    backToShop: 'Back to the shop',
    resume: 'Continue',
    resumeHelp: 'Play again from one of these mornings. What came after it will be forgotten.',
    morning: (day) => `Morning of day ${day}`,
    standing: (balance, rating) => `${unbrokenRupiah(balance)}, rating ${stars(rating)}`,
    solvent: 'still safe',
    askGoBack: (day) => `Go back to the morning of day ${day}?`,
    goBackDetail: 'Your career as it stands moves to Earlier saves, in Settings.',
    confirmGoBack: 'Yes, go back',
    fresh: 'New career',
    freshHelp: 'Start again from day one, with three shelves and a little money.',
    askFresh: 'Start a new career?',
    freshDetail: (day) => `This career, now on day ${day}, moves to Earlier saves, in Settings.`,
    confirmFresh: 'Yes, start afresh',
  },
});

translate(goodsText, {
  novel: { title: 'Cosy Novels', short: 'Novels' },
  business: { title: 'Practical Business', short: 'Business' },
  kids: { title: 'Kids’ Adventures', short: 'Kids' },
  bread: { title: 'Bread corner', short: 'Bread' },
  gadgets: { title: 'Gadget corner', short: 'Gadgets' },
});

translate(shopText, {
  scene: 'Shop floor',
  start: 'Start',
  speed: 'Speed',
  pause: 'Pause',
  serve: 'Serve',
  waiting: (count) => `${count} waiting`,
  filling: 'filling a shelf…',
  holdDoor: 'Hold door',
  sign: { open: 'OPEN', held: 'WAIT', closed: 'CLOSED' },
  close: 'Close shop',
  askClose: 'Close the shop now?',
  closingBills: (amount) => `Tonight’s bills are ${rupiah(amount)}.`,
  closingEarly: (count) => `${plural(count, 'more visitor')} will come and find the door locked.`,
  closingRuins: (balance) => `That leaves ${unbrokenRupiah(balance)}: closing now means bankruptcy.`,
  stayingSaves: 'If you stay open, today’s sales can still cover the bills.',
  confirmClose: 'Yes, close',
  fill: (title, items, boxed) => `Fill ${title}: ${items} on the shelf, ${boxed} in boxes`,
  serveOne: (place, patience) => `Serve customer ${place}, patience ${patience}%`,
  serveRegular: (name, patience) => `Serve ${name}, patience ${patience}%`,
  bubbles: {
    served: 'Thanks!',
    browsing: 'Just looking',
    dear: 'Pricey…',
    noStock: 'Sold out?',
    impatient: 'Too slow!',
  },
  traffic: (visitors) => `About ${visitors} visitors today`,
  stock: 'Stock and prices',
  onShelf: (items, capacity) => `Shelf ${items}/${capacity}`,
  inBoxes: (count) => `Boxed ${count}`,
  arriving: (count, time) => `+${count} due ${time}`,
  tomorrow: 'tomorrow',
  price: (price, margin) => `${rupiah(price)}, margin ${rupiah(margin)}`,
  quantityOf: (title) => `Quantity of ${title}`,
  order: 'Order',
  quickOrders: 'Quick orders',
  quickOrder: (count, title, cost) => `Order ${count} for ${title}, ${rupiah(cost)}`,
  adjust: 'Set',
  markup: 'Markup (%)',
  markupHelp: (cost, chance) => `Costs ${rupiah(cost)}. At this price, ${chance}% of browsers buy.`,
  standingOrder: 'Standing order',
  standingHelp: (demand) => `Tops your stock up to this each morning. About ${demand} sell a day.`,
  delivery: {
    now: 'Before you open, orders arrive at once.',
    soon: (minutes) => `Orders arrive ${minutes} minutes after you pay.`,
    tomorrow: 'An order placed now arrives tomorrow morning.',
  },
  hints: {
    order: 'Order first: shelves empty fast.',
    serve: 'Tap a customer in the queue to serve them.',
    fill: 'A shelf is running low. Tap it to fill it from the boxes.',
    close: 'It’s late. Once the shop is empty, tap the sign on the door.',
  },
});

translate(reportText, {
  title: (day) => `Report for day ${day}`,
  blocks: { customers: 'Customers', shop: 'Shop', takings: 'Income & costs', result: 'Result' },
  lines: {
    served: 'Served',
    lost: 'Left',
    stockOuts: 'Out of stock',
    total: 'All customers',
    rating: 'Rating',
    revenue: 'Takings',
    purchases: 'Purchases',
    wages: 'Wages',
    rent: 'Rent',
    utilities: 'Utilities',
    tax: 'Tax',
    marketing: 'Marketing',
    other: 'Other',
    expenses: 'Expenses',
    profit: 'Total profit',
    balance: 'Balance',
  },
  others: { event: 'Event', upgrades: 'Upgrades', home: 'Home', town: 'Town' },
  advice: {
    noStock: (count) => `${people(count)} found an empty shelf and went home`,
    someStockOutsLeft: (stockOuts, left) =>
      `Of ${people(stockOuts)} who found a shelf empty, ${left} went home for that reason`,
    orderMore: 'order more, and earlier',
    refillFaster: 'there is still stock in the boxes, so fill shelves more often or upgrade Refill',
    impatient: (count) => `${people(count)} left after waiting too long`,
    hire: 'hire a cashier, or serve the queue yourself',
    helpAtTill: 'step in to serve when the queue grows',
    shutOut: (count) => `${people(count)} found the door shut.`,
    dear: (count) => `About ${people(count)} thought it too dear: lower prices bring more buyers, but thinner margins.`,
    onlyBrowsing: (count) => `${people(count)} only came to browse: your prices are fair.`,
    noLoss: 'Nobody went home empty-handed today.',
  },
  inTheRed: 'The balance is below zero: the shop can’t open again.',
  nextDay: 'Start a new day',
  night: 'Good night…',
  skipNight: 'Tap to wake',
  chart: {
    opening: 'Start',
    summary: (from, to, balance, rating) =>
      `Balance and rating from day ${from} to day ${to}; now ${rupiah(balance)} and ${stars(rating)}.`,
  },
  bankrupt: {
    title: 'Bankrupt',
    detail: 'The bills went unpaid, and the lights went out. From the main menu, you can go back to a better morning.',
    daysOpen: 'Days open',
    finalBalance: 'Final balance',
    leave: 'Leave',
  },
});
