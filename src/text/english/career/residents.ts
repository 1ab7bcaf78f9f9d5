import { residentText } from '../../career/residents.ts';
import { translate } from '../translate.ts';

translate(residentText, {
  sari: {
    name: 'Sari',
    short: 'Sari',
    about: 'A schoolteacher who loves her garden',
    lines: [
      'Oh, you’re from the bookshop! Come in, come in. Mind the chilli pots.',
      'A pupil asked whether books grow from cuttings. I said yes: it’s called lending.',
      'I read this basil a novel every afternoon. Don’t laugh, its leaves are getting bigger.',
      'When you walk past without calling, I feel I’ve forgotten to water something.',
    ],
    away: 'Teaching. Please don’t pick the tomatoes, they aren’t red yet.',
    notYet: 'Not in there yet, please. Something isn’t ready to be planted out.',
    story:
      'This is the last novel Mum read. She stopped at page 212. I’ve left it face down for seven years, afraid of losing the place.',
    wish: 'With a bookmark to keep her page, I might dare to read on.',
    ending: 'I finished it. It ends happily, you know. Your bookmark stays at 212, so that Mum can catch up.',
  },
  bayu: {
    name: 'Bayu',
    short: 'Bayu',
    about: 'An angler, first up every morning',
    lines: [
      'Sorry about the smell. Have that bucket, the upside-down one.',
      'Caught a tilapia this big. All right, this big. Fine, this big.',
      'The children’s books are for my nephews. I have… a lot of nephews.',
      'At the lake I can be quiet for hours. With you too. That’s a compliment.',
    ],
    away: 'At the lake. Fish won’t be told to wait.',
    notYet: 'Hey, no! It’s only… nets in there. Very personal nets.',
    story:
      'I have no nephews. The books are for me. I left school early, and I’m only now learning to read. My first book fell in the lake.',
    wish: 'Have you an old book that you’ve mended? I want to try one without pictures.',
    ending: 'Eleven nights, but I did it. No pictures! It turns out they appear by themselves, in your head.',
  },
  ningsih: {
    name: 'Mbak Ningsih',
    short: 'Ningsih',
    about: 'A baker, taught by Bu Ratmi',
    lines: [
      'Perfect timing! Taste this. Be honest. But not too honest.',
      'Your business book says to know my rival. My rival is my teacher, so now what?',
      'Dough is like people. Leave it alone a while, and it grows.',
      'I saved you the edges of the sponge. That’s the part I never sell.',
    ],
    away: 'Out delivering. I have counted the ones on the windowsill!',
    notYet: 'That room is still raw. Wait until we’re properly baked.',
    story:
      'Gran never wrote her recipes down. I noted them on scraps of flour sack, as I remembered them. Every year another one fades.',
    wish: 'I need a strong journal, proof against butter and grandchildren.',
    ending: 'Forty recipes, all copied. I put Gran’s name on the first page. Yours is on the last.',
  },
  darto: {
    name: 'Pak Darto',
    short: 'Darto',
    about: 'A retired miner',
    lines: [
      'Thirty years I was away. Has the town shrunk, or have I spread?',
      'Down there, if a pit prop speaks to you, don’t answer. Run.',
      'That romance isn’t mine. But is volume two in yet?',
      'My coffee is bitter and my stories are long. And still you come.',
    ],
    away: 'Walking. Doctor’s orders. I don’t agree with them.',
    notYet: 'That tunnel isn’t propped yet, youngster. Not safe for guests.',
    story:
      'The day the mine closed, I put out the last lamp. My friend Karto had already not come home. I left without saying goodbye to him.',
    wish: 'Bring me a lump of copper from below. My legs won’t take me down.',
    ending: 'Still warm. That’s Karto’s stroke, I’d know it anywhere. So he’s all right. Well. Well, that’s good.',
  },
  laras: {
    name: 'Laras',
    short: 'Laras',
    about: 'A keroncong singer',
    lines: [
      'No complaints about my voice yet? Good. Then it isn’t loud enough.',
      'Your shop bell is a G. A bit flat, but friendly.',
      'I hum while I read. Sad chapters always come out in a minor key.',
      'When you come, the tempo is right. The tempo of what, I couldn’t say.',
    ],
    away: 'On stage till late. Come in the morning, before my voice is used up.',
    notYet: 'That’s where I practise. Nobody hears the wrong notes yet.',
    story:
      'For twelve years I’ve sung other people’s songs. My own I write on café napkins, and throw away before anyone reads them.',
    wish: 'Make me a journal too lovely to throw away, will you?',
    ending:
      'I sang one last night: “The Shop at the End of Dusk”. Nobody knew it was mine, but they asked for it again.',
  },
  togar: {
    name: 'Bang Togar',
    short: 'Togar',
    about: 'A travelling barber',
    lines: [
      'Horas! Who cut that hair of yours? Ucok? I thought so.',
      'People tell you everything once there’s a towel round their neck. Try it in your shop.',
      'I read your business book. Chapter one: smile. Bah, what a slog.',
      'You’re family now. That means you still pay, but you may be late.',
    ],
    away: 'On my rounds. Your hair isn’t going anywhere, so wait.',
    notYet: 'Whoa. That’s far enough for now, friend.',
    story:
      'Ucok is my little brother. We fought over Father’s scissors until they snapped. I have one blade, he has the other. Nine years without a word.',
    wish: 'Find me a little iron. Just for a scissor pin. No reason.',
    ending: 'They’re joined. He has odd days, I have even. We’ve just had a row about the 31st. I am so happy.',
  },
  meilan: {
    name: 'Mei Lan',
    short: 'Mei Lan',
    about: 'A painter of children’s books',
    lines: [
      'Hold still. The light on your nose is wonderful. There. Hello!',
      'Is that the tea glass or the brush glass? Oh well, you’ve drunk it now.',
      'Children never ask why my elephant is purple. They ask its name.',
      'You’ve been in three of my books. Once as a tortoise.',
    ],
    away: 'Chasing the light. Home when I’ve caught it.',
    notYet: 'The paint isn’t dry yet. Nor am I.',
    story:
      'I moved here to paint the dusk that Grandpa talked about. This is canvas sixty. There is always one colour that no shop sells.',
    wish: 'Perhaps the colour is inside this hill. Could you brew me an ink?',
    ending:
      'That’s it! The dusk here comes off the stone. Grandpa wasn’t making it up. All this time I thought he was.',
  },
  yusuf: {
    name: 'Pak Yusuf',
    short: 'Yusuf',
    about: 'A stargazer',
    lines: [
      'Good morning. For me it is the dead of night, but do come in.',
      'Starlight is an old letter that has only just arrived. Rather like a book, no?',
      'The reading lamp from your shop is just dim enough. Saturn isn’t disturbed.',
      'I have logged the times of your visits. More regular than a comet.',
    ],
    away: 'Asleep, or on the hill. Neither may be disturbed. Come in the morning.',
    notYet: 'Eyes need time to get used to the dark. So does friendship.',
    story:
      'My late wife named the stars as she pleased. That one is the Chatterbox. Since the clasp of her telescope broke, I have used only my own.',
    wish: 'One small copper clasp, that is all. I should like to look through her lens again.',
    ending: 'The focus is as she left it. A little blurred, for my eyes. I shan’t change it.',
  },
  wulan: {
    name: 'Wulan',
    short: 'Wulan',
    about: 'A batik maker',
    lines: [
      'Please, come in. Gently, the wax is still hot.',
      'One cloth takes three months. So that thick novel is a short story to me.',
      'If my pen drips, I make the drip a flower. Not a mistake, just a new plan.',
      'This pattern has no name yet. I made it while listening to you.',
    ],
    away: 'Rinsing cloth in the river. Back after midday.',
    notYet: 'What’s behind that door is still under wax. Patience, please.',
    story:
      'Seven generations of my family have drawn the same pattern. This one is my own: bookshelves and mist. I’ve never dyed it. I’m afraid of disappointing Mother.',
    wish: 'If it is new, its colour should be new too. Bring me an ink of your own.',
    ending:
      'Mother looked at it for a very long time. Then she said that our pattern was new once, too. She is wearing it now.',
  },
  made: {
    name: 'Pak Made',
    short: 'Made',
    about: 'A retired accountant, strong at chess',
    lines: [
      'Do sit. You’re white. Oh, only visiting? That is a sound opening too.',
      'Your books close to the rupiah. I was almost moved.',
      'A patient pawn becomes a queen. A patient shop becomes an address.',
      'With you, I wouldn’t mind a draw.',
    ],
    away: 'At the watch post, beating someone. It won’t take long.',
    notYet: 'A bold move. But premature.',
    story:
      'For twenty years I played chess by post with a friend in Singaraja. Termites ate my notebook. I was ashamed, and stopped replying.',
    wish: 'They say damaged books come back to life in your hands. May I see the proof?',
    ending:
      'If a book can be mended, so can a correspondence. He has replied. All it says is: “You took your time. Check.”',
  },
  rina: {
    name: 'Rina',
    short: 'Rina',
    about: 'The postwoman, by bicycle',
    lines: [
      'Toko Buku Senja, number seven, green door! Sorry, I know people by their addresses.',
      'Those boxes of yours are heavy, you know. My calves thank you.',
      'Cemara hill in eleven minutes. A record! No witnesses, sadly.',
      'I always put your house last on my round. So I can stay.',
    ],
    away: 'Ring ring! Still on the road. Leave letters under the mat.',
    notYet: 'That’s registered post. Not in your name yet.',
    story:
      'Every day I deliver parcels from mothers to their children. I grew up in a home. Nothing has ever come with my name on it.',
    wish: 'It’s silly. But I would so like to be sent some home cooking.',
    ending: 'You wrote my name on the wrapper! The food lasted five minutes. I’ve framed the wrapper.',
  },
  obet: {
    name: 'Obet',
    short: 'Obet',
    about: 'A ukulele player from Biak',
    lines: [
      'Come in! So cold up here, eh. Even my ukulele is shivering.',
      'Children’s books make the best songs. Few words, lots of meaning.',
      'Mountains are nice too. Like waves that forgot to come down.',
      'When you come, this house gets closer to the beach.',
    ],
    away: 'Rehearsing the children’s choir. Just follow the racket.',
    notYet: 'Easy, friend. That song hasn’t reached its chorus.',
    story:
      'My sister was five when I left. Every night I read to her over the phone. The signal drops, and we always forget where we were.',
    wish: 'Make me a bookmark, eh? I’ll split it: half stays here, half goes home.',
    ending: 'It’s reached Biak! Last night she read to me. I pretended the line was bad, but I was crying.',
  },
  aminah: {
    name: 'Nek Aminah',
    short: 'Aminah',
    about: 'A maker of herbal tonics',
    lines: [
      'So thin. Sit. Drink this. Don’t ask what’s in it.',
      'Ana used to keep your shop. She lent books and pretended to forget.',
      'Turmeric for the stomach, ginger for the chest, stories for the rest.',
      'I have eleven grandchildren. Twelve, with you.',
    ],
    away: 'Gathering leaves. If ill, wait. If well, tomorrow morning.',
    notYet: 'A good root isn’t pulled in a hurry, dear.',
    story:
      'Ana was my best friend. Every Thursday we ate together above your shop. Since she went, I still lay two plates. Nobody has filled the other.',
    wish: 'Cook me anything from that kitchen. I miss the smell of its smoke.',
    ending: 'A little burnt at the edges. Just like Ana’s. Come again next Thursday. Your plate is already out.',
  },
  daeng: {
    name: 'Daeng Rewa',
    short: 'Daeng',
    about: 'Once the captain of a schooner',
    lines: [
      'Come aboard! I mean, come in. Habit.',
      'Trade is like sailing. Never load more cargo than courage.',
      'I could cross the lake here in one sneeze.',
      'If I still had a ship, you and I would take turns at the helm.',
    ],
    away: 'At sea. Well, at lake.',
    notYet: 'Captain’s cabin. New crew wait on deck.',
    story:
      'When the ship went down, all hands were saved. I sold my mother’s ring to pay their way home. I don’t regret it. Only this finger hasn’t understood.',
    wish: 'A little gold from this hill will do. I can work it myself.',
    ending: 'The old ring came from the sea, and this from the mountain. I take it to mean that I may drop anchor.',
  },
  tiur: {
    name: 'Tiur',
    short: 'Tiur',
    about: 'A geologist',
    lines: [
      'Careful, what you’re standing on is twenty million years old.',
      'Your shelves are like strata. The lowest are the most interesting.',
      'People say I’m hard. I’m only a six on the Mohs scale.',
      'In geological time we’ve only just met. So why does it feel so long?',
    ],
    away: 'In the field. The rocks on the porch are numbered; don’t swap them.',
    notYet: 'That layer isn’t exposed yet. It needs a little more erosion.',
    story:
      'My thesis said there were diamonds under this valley. The examiners laughed. I never went back. The manuscript props up my table.',
    wish: 'Just one diamond. Not for them. I need to know, myself.',
    ending: 'I was right. I was right! I’ve sent the manuscript in. Now my table wobbles, and I don’t care.',
  },
  arif: {
    name: 'Arif',
    short: 'Arif',
    about: 'A writer who hasn’t written in years',
    lines: [
      'I moved here to write. So far I have painted the fence twice.',
      'I got one sentence today. Tomorrow I plan to delete it.',
      'There is a book among your novels that is best not read. Don’t ask which.',
      'You listen like a good reader: you don’t skip to the end.',
    ],
    away: 'Seeking inspiration. Most likely at the café.',
    notYet: 'That chapter is still a draft. Sorry.',
    story:
      'My only novel sold nine copies. My mother bought eight. Ana bought the other, and wrote to me: “Go on.” I haven’t gone on.',
    wish: 'I should like to see, just once, a book treated as treasure.',
    ending: 'Someone took all this trouble over a book. Last night I wrote twenty pages. The hero keeps a shop.',
  },
});
