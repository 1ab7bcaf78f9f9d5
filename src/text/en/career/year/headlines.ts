import type * as id from '../../../id/career/year/headlines.ts';
import type { Words } from '../../../words.ts';

export const headlineText: Words<typeof id.headlineText> = {
  bookCovers: {
    title: 'All Schoolbooks to Wear Brown Paper',
    body: 'Fathers wrapped late into the night, then forgot which was which. Today children are out in force, looking for books that are still allowed a picture on the front.',
  },
  shortOfOneBook: {
    title: 'New Pupil Says She Left Her Book at Home',
    body: 'She says so daily, and her teacher knows it hasn’t been bought. He asks quietly whether you happen to have anything spare on the kids’ shelf. That family never forgets a kindness.',
    accept: 'As it happens, yes',
    decline: 'Not just now',
    yes: 'You scuff the corners a little, for the look of something long left at home.',
    afterYes:
      'The girl who always “left her book at home” now has her hand up first. Her mother brings you bananas, and asks if there is anything for grown-ups to read.',
  },
  newLibrarian: {
    title: 'PE Teacher Appointed Librarian',
    body: 'He has lined the books up by height. The school seeks someone to help him start again. There is a fee, and a back cupboard that hasn’t been opened since Ana’s day.',
    accept: 'Help him sort',
    decline: 'It’s a tidy line',
    yes: 'You sort, he lifts, and each finished shelf gets a blast of the whistle.',
    afterYes:
      'The new librarian jogs round with your fee, and a find from the school’s back cupboard: a book with your shop’s stamp, which had been propping up a trophy.',
  },

  greasyPole: {
    title: 'Pole Greased, Prizes Lacking',
    body: 'All that hangs at the top so far is a bucket and one sandal. The committee appeals for kids’ books. Donors will be named over the loudspeaker, repeatedly.',
    accept: 'Hang up some books',
    decline: 'A bucket is useful',
    yes: 'Your gift is wrapped in two layers of plastic and hoisted up beside the flag.',
    afterYes:
      'The greasy-pole champion began his prize at the top and wouldn’t come down. The team he stood on are curious, and are coming today with the spectators.',
  },
  veteran: {
    title: 'Guerrilla Courier Breaks His Silence',
    body: 'Mbah Sastro smuggled messages inside romances, and was often late through reading them. He has saluted your shop. Today novels are valued as veterans of the struggle.',
  },
  gateContest: {
    title: 'Next Lane’s Archway Has Moving Parts',
    body: 'For the archway contest, our lane has only bamboo and its pride. Wanted: someone to buy paint and climb. A win would delight the neighbours, and bring people with cameras.',
    accept: 'Buy paint and climb',
    decline: 'Wish them luck',
    yes: 'You paint an arch shaped like an open book, and go home with red and white hair.',
    afterYes:
      'The book archway has won! Its rival kept moving until it reached the river. Neighbours queue to shake your hand, and sightseers are dropping in.',
  },

  strandedBus: {
    title: 'Tour Bus Gives Up on Hill',
    body: 'It was bound for the beach. The driver says any minute now, but has unrolled a mat. His passengers are roaming the town in rubber rings, looking for bread.',
  },
  dryWell: {
    title: 'Bucket Comes Up with Only a Frog',
    body: 'The upper lanes’ well is dry, and the children are spending their holiday hauling jerrycans. If someone paid for a water tanker, they would have their afternoons back.',
    accept: 'Send for the tanker',
    decline: 'Can’t run to it',
    yes: 'Every bucket is filled, and word of who paid runs faster than the water.',
    afterYes:
      'Since your tanker came, the children of the upper lanes have no jerrycans to haul. They spend their afternoons at your shelves, with their hair still wet.',
  },
  kiteOnRoof: {
    title: 'Runaway Kite Lands on Bookshop',
    body: 'Its pursuers came from three villages. While you were on the roof, they discovered the kids’ shelf. Nobody has asked for the kite since, so you flew it yourself.',
  },

  pantunDuel: {
    title: 'Greengrocer Challenges Bookshop in Verse',
    body: '“Spinach is green and chillies are red, cabbages come by the dozen. All those books, and none in your head? Let’s hear a rhyme from you, cousin!” The crowd is loyal to anyone who dares.',
    accept: 'Rhyme right back',
    decline: 'Just buy spinach',
    yes: '“Ducks to the paddy and geese to the weir, carp in the shade lying deep; your leaves will be yellow by teatime, I fear, but mine are the kind that keep!”',
    afterYes:
      'The rhyming duel outside your shop has been declared a draw. The greengrocer and his supporters now come in to read. For ammunition, they say.',
  },
  misspeltSign: {
    title: '“Book’s for Sale”: Teacher Shaken',
    body: 'The apostrophe was found on the board outside your shop. Pupils are being led to the scene, followed by people who think there’s been an accident. Having come so far, they step inside.',
  },
  lastSpeaker: {
    title: 'Upriver Tongue Down to One Speaker',
    body: 'Nini Enah has eleven words for mist and nobody to say them to. Her grandson needs money to print a small dictionary. She promises something from her old chest in return.',
    accept: 'Pay for the printing',
    decline: 'Not this time',
    yes: 'Nini says something long, and her grandson hurries to take down the first entry: thank you.',
    afterYes:
      'The upriver dictionary is out. Its readers greet Nini Enah, all wrongly, and she corrects them with joy. From her chest she sends you a book that Ana lent her.',
  },

  looseTiles: {
    title: 'Cats Fight, Tiles Shift',
    body: 'A piece of sky can now be seen from your shop floor, directly above the novels. It is grey. The roofer can come this morning, before somebody else gets him.',
    accept: 'Call the roofer',
    decline: 'Leave it for now',
    yes: 'The roofer closes the gap, watched by both parties to the dispute.',
    afterYes:
      'It poured last night, and your mended tiles let in not one drop. Rain turns out to be a lovely sound when it is none of your business.',
    afterNo:
      'Last night the rain found those shifted tiles, and then the novels. What was a slim tale has swollen to a trilogy, and can’t be sold.',
  },
  blackout: {
    title: 'Lightning Hits Substation, Candles Gone',
    body: 'Power will return “shortly”, a term familiar to residents. Anything that lights up by itself is being hunted down, reading lamps above all, and nobody is asking the price.',
  },
  floodedLibrary: {
    title: 'River Enters School Library',
    body: 'All the pupils are safe. The bottom shelf is not, and it was the only one the infants could reach. Parents are taking the names of anyone who can spare kids’ books.',
    accept: 'Send kids’ books',
    decline: 'None to spare',
    yes: 'You wade across the playground with your trousers rolled and a box on your head.',
    afterYes:
      'The flooded library is open again, with your books on the top shelf and a stool below. The whole town knows who sent them, and the parents will shop nowhere else.',
  },

  leftoverBudget: {
    title: 'District Office Has Budget Left Over',
    body: 'The fence has been painted twice and still the money won’t run out. Staff have been sent to buy any business book at any price, provided the receipt is stamped.',
  },
  shopCalendar: {
    title: 'No Free Calendar from Goldsmith',
    body: 'A nail in every front room faces unemployment. The printer offers you the vacancy: your shop’s name would be gazed at whenever anyone looks for the next holiday.',
    accept: 'Print calendars',
    decline: 'Maybe next year',
    yes: 'You choose the kind with big numbers, Javanese market days and the Chinese months.',
    afterYes:
      'Your calendar is hanging all over town. The phone number is misprinted, so people are having to come in person, and some find they like it.',
  },
  giftExchange: {
    title: 'Gift Swap Bans Mugs',
    body: 'Last year everyone brought a mug and everyone went home with a mug. This time it must be a novel. Nobody dares buy a cheap one, as the price stickers won’t come off.',
  },

  takjil: {
    title: 'Gap in Mosque’s Fast-Breaking Rota',
    body: 'Yesterday was the Buddhist temple’s turn, and its iced fruit is still talked of. Nobody is down for today, and sunset will catch many drivers and porters on the road.',
    accept: 'Cook banana kolak',
    decline: 'Another turn',
    yes: 'Neighbours arrive with ladles, and those who aren’t fasting taste the pot until it is sweet enough.',
    afterYes:
      'The drivers who broke their fast on your kolak came to return the bowls. They didn’t mean to stay, but your shelves are near the door, and now they are regulars.',
  },
  sahurPatrol: {
    title: 'Dawn Drummers Branch into Fiction',
    body: 'Tired of just yelling the town awake to eat, the boys now tell a story, one piece to each lane. Yours got the funny part. Their little sisters are out looking for books with all of it in.',
  },
  nightBus: {
    title: 'Homeward Bus Has No Entertainment',
    body: 'Its only cassette has snapped, and the journey takes all night. The conductor asks for novels to pass along the seats. The passengers live here, and will all be back.',
    accept: 'Put novels aboard',
    decline: 'Let them sleep',
    yes: 'Your parcel boards between the boxes of presents and a hen with her own ticket.',
    afterYes:
      'Word from the night bus: your novels were read aloud until dawn, and one man missed his village on purpose. Passengers are ringing to have more put by.',
  },

  envelopes: {
    title: 'Children Refuse to Bank with Mum',
    body: '“We are still waiting for last year’s Lebaran money,” said their spokesman, aged seven. Before the mothers can act, all funds are to be moved into kids’ books.',
  },
  biscuitTin: {
    title: 'Biscuit Tin Not Full of Rice Crackers',
    body: 'Nor of biscuits. A guest braced for the usual disappointment found a book lent by Ana, dry and whole. The host has brought it round to you. She would like the tin back.',
  },
  homecomer: {
    title: 'Local Girl Returns, Settles Childhood Tab',
    body: 'She once owed Ana for comics, and now runs a bank. She worked out the interest herself, made you take it, and signed up her nephews as regulars.',
  },

  goat: {
    title: 'Goat Digests Management Theory',
    body: 'The suspect entered during sweeping and made straight for the business shelf. Its owner says it now expects to lead the herd. People are coming to see the tooth marks.',
  },
  roadWorks: {
    title: 'Newly Laid Road Dug Up Again',
    body: 'Something was left underneath, said the foreman, declining to say what. Today the way to your shop is one plank, and not every reader has the balance.',
  },
  weddingTent: {
    title: 'Sorry, Road Closed for Wedding',
    body: 'The bridal thrones stand right outside your shop. Some customers will get as far as the guest book and find themselves attending. Still, you’ve been sent satay, and the band isn’t bad.',
  },
  burstPipe: {
    title: 'Miracle Spring Is Bookshop’s Pipe',
    body: 'Those queuing with bottles are asked to go home. The books are safe. The plumber declared the pipe a historic monument, and billed you accordingly.',
  },
  termites: {
    title: 'Fine Dust Found Under Business Shelf',
    body: 'Put an ear to it and you can hear a meeting. The termite man advises acting now, while they are still on the wood and the books are further down the agenda.',
    accept: 'Evict the termites',
    decline: 'It may just be dust',
    yes: 'The shelf’s legs are painted with something that makes you want to move out too.',
    afterYes:
      'You knock along the business shelf from end to end, and it all sounds solid. The termites have gone. You knock once more, for pleasure.',
    afterNo:
      'The termites under the business shelf have expanded into books. The covers look as confident as ever. Inside, only the foreword is left.',
  },
  overdueBook: {
    title: 'Book Returned, Borrower Now Grey',
    body: 'He had it from Ana when he was in short trousers. This morning he laid it on your counter, explaining that he has always been rather a slow reader.',
  },
  radioSerial: {
    title: 'Radio Serial Cut Off at Cliff Edge',
    body: 'The transmitter failed just as the swordsman said, “Your real father is…” Desperate listeners are storming the novels, and will pay extra for a story with an end on it.',
  },
  coffeeHarvest: {
    title: 'Coffee Price Up, Growers Whistling',
    body: 'One has bought a fridge, and hopes to get a socket. Wallets are fat in the valley today, and books and gadgets are being picked up without a glance at the label.',
  },
  seminar: {
    title: 'Motivational Speaker Rocks Village Hall',
    body: 'The audience shouted “I can!” until hoarse, but were not told what. They are now looking for it in business books, and regard the price as an investment.',
  },
  wrongParcel: {
    title: 'Ironmonger’s Parcel Goes Astray Again',
    body: 'A crate of nails has been left at your door. It belongs at the top of the hill, with a man known for repaying favours, who has long meant to clear out his novels.',
    accept: 'Carry it up',
    decline: 'Leave it to the post',
    yes: 'You reach the top with a new belief that books are light.',
    afterYes:
      'The ironmonger has repaid you for carrying his nails, with novels in mint condition. He bought them to impress somebody, and it worked before he had to read them.',
  },
  shyPoet: {
    title: 'Poems Found on Parking Tickets',
    body: 'Some people have taken to parking twice. The author, the market’s attendant, whispers that he would make a book if he could afford the photocopying. He offers you a share.',
    accept: 'Back the book',
    decline: 'Just keep the ticket',
    yes: 'He hands over the manuscript and hides behind a row of motorbikes.',
    afterYes:
      'The parking attendant’s poems, “Back a Bit, Back a Bit, Stop”, have sold out. Your stake returns with a profit, all in coins, and the poet now dares come inside.',
  },
  filmCrew: {
    title: 'Soap Opera Seeks Bookshop for Collision',
    body: 'Two leads must bump into each other and reach for the same book. There is a fee, but cables will keep some customers out today. When it airs, the whole district will be watching.',
    accept: 'Let them film',
    decline: 'It’s not a stage',
    yes: 'The fee is paid up front, and your part is to reshelve after every take.',
    afterYes:
      'The soap filmed in your shop aired last night. Your elbow was in it! Today the unmarried are flocking in, and walking about without looking where they’re going.',
  },
  pirateCopies: {
    title: 'Cheap Novels Offered from Car Boot',
    body: 'The covers are blurry, the glue is wet and the author is one letter short. The seller swears your readers will never know, and keeps his engine running.',
    accept: 'Take the lot',
    decline: 'No, they’re pirated',
    yes: 'The novels go on your shelf, and the car is gone before you can ask for a receipt.',
    afterYes:
      'The car-boot novels were pirated, and the last chapter is a driving test. The readers who trusted your shelves aren’t angry. They have just stopped coming.',
    afterNo:
      'Pirated novels from a car boot are falling to bits all over the market. Word is that none came from your shelves, and that has won you custom among the victims.',
  },
  standingReader: {
    title: 'Young Man Reads Novel in Instalments',
    body: 'The porter washes his hands, reads one chapter standing at your shelf, and slides it gently back. At the market, his mates are waiting to be told what happened next.',
    accept: 'Make it a present',
    decline: 'Pretend not to see',
    yes: 'He asks twice if you are sure, then wraps your gift in his cleanest towel.',
    afterYes:
      'The porter who read standing up has finished, sitting down. His mates have started a savings club, and each week’s winner picks a novel at your shop.',
  },
  scrapDealer: {
    title: 'Ana’s Book Nearly Sold by the Kilo',
    body: 'A title you lack has been sighted on the scrap cart, under an electric fan. Unluckily the dealer saw your face light up, and has put away his scales.',
    accept: 'Pay the ransom',
    decline: 'Let it go for now',
    yes: 'The book comes home to your shop, and you manage to refuse the fan.',
  },

  noSignal: {
    title: 'Signal Lost, Residents Look at Each Other',
    body: 'The mast on the hill is under repair. One father has learned that his son has a moustache. Crowds are heading your way, and will pay well for a novel to occupy their thumbs.',
  },
  bigStore: {
    title: 'City Mall Has Book Sale, Escalator',
    body: 'The leaflets have reached the valley. Today everyone buying a book will tell you it’s cheaper there, not counting the bus fare and the travel-sickness pills.',
  },
  proposal: {
    title: 'Wanted: Book with Room for a Ring',
    body: 'A customer means to propose at the shelf where they met. He asks you to hide the ring and fend off other buyers. If it’s a yes, two families will be in your debt.',
    accept: 'Guard the ring',
    decline: 'It might get sold',
    yes: 'The ring is in place, and you are busy telling everybody else that the book is dreadful.',
    afterYes:
      'The proposal at your shelves has been accepted! She wanted to finish the book first. Both mothers now shop here together, and fight over who pays.',
  },
  formerErrandBoy: {
    title: 'Ana’s Errand Boy Now Owns a Press',
    body: 'He delivered her books by bicycle, and was paid in spelling lessons. This morning he sent kids’ books of his own printing. The invoice reads, “Paid, a long time ago.”',
  },
};
