import type { TwoRoadsId } from '../../../../sim/career/content/requests/two-roads.ts';
import type { TranslatedTwoRoads } from '../../../id/career/requests/two-roads.ts';

export const twoRoadsRequests: Record<TwoRoadsId, TranslatedTwoRoads> = {
  tornLedger: {
    ask: 'Teach me to manage money, step by step. That was my fiancé’s job, until he left. Honestly, I’d sooner spend all night crying over someone else’s romance. But the bills won’t wait.',
    thanks: 'There’s an order to it. Right. I can do this by myself.',
    note: 'Every bill paid, in my own name. It turns out he’d been adding up wrong for years. Oddly, that has helped most.',
    slipped: {
      thanks: 'Oh. You heard that? Well, the bills can have Monday.',
      note: 'I cried till morning for somebody else’s love, and a bit for mine. Then I took the ring off. It had been loose all along.',
    },
    miss: 'I need a grown-up guide to money. Or, all right, a love story to cry over.',
  },
  tornBookshelf: {
    ask: 'For the shelf behind my desk: your thickest, about olden times, so that callers are overawed. Personally I can only manage a few pages of grown men being silly. That’s off the record.',
    thanks: 'Most imposing. Don’t wipe it, I need the dust.',
    note: 'A caller asked what it was about, so I had to open it. Next thing, it was dusk. There’s a gap on the shelf now, as I’ve taken it home.',
    slipped: {
      thanks: 'Why, it fits in the drawer. Heh. Ahem. Wrap it well.',
      note: 'A villager walked in on me giggling, and found the nerve to say the bridge is down. Two years, apparently. He’d been overawed.',
    },
    miss: 'A thick history for the shelf, or something thin and funny for me, not a child’s book. Either would do.',
  },
  tornBedtime: {
    name: 'Syakira’s mum',
    ask: 'Something to send a toddler off quickly. I used to come to bookshops for myself, you know. Hunting the culprit till dawn, heart in my mouth. Three years ago, now. Anyway: the toddler?',
    thanks: 'So gentle. With luck she’ll go under before I do.',
    note: 'Syakira fell asleep holding my finger. I was free to go, and I stayed another hour.',
    slipped: {
      thanks: 'For me? With danger in it? Oh, my hands remember this.',
      note: 'I handed bedtime to her father and read in the bathroom with the door locked. I guessed right. I’m still in here somewhere.',
    },
    miss: 'I came for a soothing book for a small child. Or, if it’s for me, a gripping mystery.',
  },
  tornToughBoy: {
    name: 'Gerald, grade 8',
    ask: 'Your nastiest demon, the kind that makes people wet themselves. I’m not a kid. It’s just dust in my eye. My cat died on Tuesday. Do people even write books crying over an animal? Just asking.',
    thanks: 'Now that’s scary. Not to me, obviously.',
    note: 'So frightened that I couldn’t think about anything else all night. I slept in my brother’s room. He didn’t ask, he just moved over.',
    slipped: {
      thanks: 'Fine, give it here. In a bag you can’t see through.',
      note: 'Turns out other people get like this about an animal too. I’ve washed his bowl and put it away. His name was General. I want that written down.',
    },
    miss: 'I asked for a frightening ghost story. Or a sad one about an animal, whatever. Just not a baby book.',
  },
  tornPension: {
    ask: 'My children say that pensioners garden, so teach me to grow things. The plan was always a ship, island after island until the map ran out. Ah well. They’ve bought the pots now.',
    thanks: 'Very well. From step one. I may have a gift.',
    note: 'I expected to be bored. Now I scan the seedlings every dawn like a horizon. This morning, land: two leaves.',
    slipped: {
      thanks: 'I can smell the salt from here. The pots will do for umbrellas.',
      note: 'I spread my old chart on the dining table. My youngest looked at it a long while, then asked if a cabin sleeps two.',
    },
    miss: 'I asked for a grown-up guide to growing things. Failing that, a long journey by sea.',
  },
  tornEldest: {
    ask: 'Something thin and silly for the minibus. I’ve just seen to Dad’s funeral. I’m the eldest, so I haven’t had my turn to cry. I expect it would take another family’s grief to set me off.',
    thanks: 'Light. Good. I’ve been carrying things all week.',
    note: 'I laughed at kilometre 40, and it came out exactly like Dad’s laugh. So that’s what he left me.',
    slipped: {
      thanks: 'You were listening, then. All right. I’ll take the back seat.',
      note: 'My turn came just past Tebing Tinggi. The driver switched off the radio. At home I rang the younger ones, and this time they did the soothing.',
    },
    miss: 'I asked for something thin and funny for a grown-up. Or a sad book about a family, and have it out.',
  },
  tornDirector: {
    ask: 'Give me fortunes at stake and a cold sweat. I have to stay sharp. Sorry, I drifted off outside: someone was playing a flute, very softly. My head hasn’t been that quiet in years.',
    thanks: 'Money on a knife edge. Good. I feel at home.',
    note: 'Next to theirs, my quarter is a picnic. Monday’s meeting took ten minutes and I didn’t thump anything.',
    slipped: {
      thanks: 'This is of no use to the company. I’ll take it.',
      note: 'I read it in the car park. Next day I found the flute player and sat on the kerb until he’d finished. The company is still there.',
    },
    miss: 'I asked for a gripping book about money. Or a quiet one about music, for a grown-up.',
  },
  tornCanteen: {
    ask: 'My canteen needs a new dish, so find me cooking lessons. Odd: trade’s good, yet the till is short every Wednesday. Always Wednesday. I’d love to see how one tracks that down.',
    thanks: 'It tells you how. I just multiply by two hundred.',
    note: 'The new dish was gone before second bell. The head teacher joined the queue, and was caught pushing in by a six-year-old.',
    slipped: {
      thanks: 'So missing money leaves tracks. Roll on Wednesday.',
      note: 'I kept watch. It’s my husband, who minds the till on Wednesdays and slips bus fares to children who have none. It has its own column now.',
    },
    miss: 'I asked for a grown-up cookery guide. Or a mystery about missing money.',
  },
  tornDoctorsOrders: {
    ask: 'My daughter’s orders: at 81, something slim and restful. She’s waiting in the car. She has no idea I eloped, with three armed uncles behind us. Ah, romance, when it could get you killed.',
    thanks: 'Small and well behaved. She will be relieved.',
    note: 'I meant to sneer, but it was lovely. My daughter came and sat by me and gave no instructions. We haven’t been quiet together in years.',
    slipped: {
      thanks: 'Into my bag, quick. If she asks, it’s a prayer book.',
      note: 'Found out. So I told her how her father got me away over the roof. She gaped, then asked to hear it again from the uncles.',
    },
    miss: 'The order was a thin, calm book for a grown-up. What I’d like is a love story full of danger.',
  },
  tornLeaving: {
    ask: 'I leave on Monday to find work. Anything about going a long way for a living? Just now Mum was combing my sister’s hair on the porch, with Dad nodding off. So peaceful. If only you could pack that.',
    thanks: 'So other people’s wages are a long way from home too. I’m in company.',
    note: 'Arrived, and found a room. No wages yet, but I’ve already written Mum’s name on the envelope.',
    slipped: {
      thanks: 'So you can pack it.',
      note: 'My room faces a wall. I read a little every night, and the wall gets a bit more like the porch.',
    },
    miss: 'I wanted travelling far for money. Or a peaceful book about family, to take along.',
  },
  tornThesis: {
    ask: 'For my thesis: anything on making a living from the sea. Seventh draft. I haunt that campus like a ghoul. A really hopeless ghoul, now that would be a laugh in a book. Focus. Thesis.',
    thanks: 'Tides and turnover. Into the bibliography.',
    note: 'My supervisor read the quotation, took off his glasses and talked for an hour about his father’s boat. Chapter two has passed.',
    slipped: {
      thanks: 'Ha! Someone’s doing worse than me, and they’re dead.',
      note: 'Cackled all night and never touched the thesis. In the morning four pages wrote themselves. I may have had help.',
    },
    miss: 'I need a book about the sea and money. Or a funny ghost story, to keep me sane.',
  },
  tornTimetable: {
    name: 'Clarissa’s dad',
    ask: 'My daughter is five. I want something with steps, so that she gains a skill. She has four tutors. Yesterday I slipped on the floor and she roared. I hadn’t heard that noise for a long time.',
    thanks: 'Progressive and age-appropriate. I’ll schedule it for Saturday.',
    note: 'We did it together on the floor, and it came out wonky. I was about to correct it when she said, “It’s good, isn’t it, Daddy?” It’s very good.',
    slipped: {
      thanks: 'It has no educational value whatever? Right. I’ll try it.',
      note: 'The noise came back, and I didn’t have to fall over. We were late for abacus, and then we didn’t go.',
    },
    miss: 'I asked for a how-to book for a small child. Or a small child’s book to make her laugh.',
  },
  tornJudge: {
    ask: 'I am a retired judge. Give me a tangled case, hundreds of pages. In forty years I laughed in court just once: the exhibit was a duck, and it absconded. I still think fondly of that duck.',
    thanks: 'A substantial bundle. The court is in session.',
    note: 'I sit from nine until twelve, with a recess for coffee. My wife says my back is straight again. Judgment is reserved.',
    slipped: {
      thanks: 'This is wholly undignified. Application granted.',
      note: 'I laughed for the second time, then the third, then lost count. My grandson looked in and asked his grandmother who that was.',
    },
    miss: 'I applied for a long mystery. In the alternative, a funny book about animals.',
  },
  tornWeddingSinger: {
    ask: 'I host weddings and need material: lovers making fools of themselves. I used to be the singer, until our drummer died. Nobody requests the songs that make you cry now. I do miss them.',
    thanks: 'Two idiots in love. The guests will eat it up.',
    note: 'I borrowed one joke, and the groom laughed till his cap fell off. After that he got through his vows in one go.',
    slipped: {
      thanks: 'Oh. It’s all in a minor key. Give it here.',
      note: 'I finished it, went to Mang Ade’s grave and sang one song right through. At the drum break I kept quiet and left him room.',
    },
    miss: 'I asked for a funny love story for grown-ups. Or a book about music to make me cry.',
  },
  tornSergeant: {
    name: 'Sergeant Wagimin (retd)',
    ask: 'Soldier’s reading! The old days, lives in the balance! Ignore my nails, it’s soil. I merely, er, stand guard over some orchids each morning. Peaceful there. Two hours, sometimes. As you were.',
    thanks: 'Desperate and historic. Carry on!',
    note: 'I re-enacted it at the watch post with tea glasses for troops. The youngsters put their phones down. I’m to parade again tomorrow.',
    slipped: {
      thanks: 'Understood. This is for, er, leaf reconnaissance.',
      note: 'Report: read beside the pots, in a low voice. One bud sighted at 05.40. I saluted, and remained at that position some time.',
    },
    miss: 'I asked for danger in the old days. Or something peaceful about plants. No nursery books!',
  },
  tornAnniversary: {
    ask: 'An anniversary present: my wife likes a romance as thick as a pillow. When I proposed I promised to play her a tune. Twenty years, and I’ve never learnt. Nobody ever showed me how.',
    thanks: 'Heavy, and love all the way through. Just how she likes it.',
    note: 'She reads it every night with her feet in my lap. Going by the thickness, I have this job until next year. I’m delighted.',
    slipped: {
      thanks: 'There’s a method? From nothing? I’ve still got nine days.',
      note: 'I’ve been practising in the garage and hit about half the notes. She was listening at the door. She says there’s twenty years’ interest to pay.',
    },
    miss: 'I came for a long love story. Or a guide to making music, so I can keep that promise.',
  },
  tornBraveGirl: {
    name: 'Kenanga, aged 5',
    ask: 'I want one with danger, that makes your heart go bump! I’m five and I never cry. Not even when they buried Granny. In books, are you allowed to cry if somebody doesn’t come home?',
    thanks: 'Uh-oh! I’m going to hold on tight.',
    note: 'I DID NOT SHUT MY EYES. (She asked to sit on my lap, for the first time since her gran died. So that I wouldn’t be scared. Kenanga’s mum.)',
    slipped: {
      thanks: 'You’re allowed in this one? I’ll read it with Mummy.',
      note: 'YOU ARE ALLOWED. (We both did, and then she had a great many questions about her gran. Kenanga’s mum.)',
    },
    miss: 'I want a little kids’ book that’s exciting. Or a little kids’ book that’s sad. Only a bit.',
  },
  tornLecturer: {
    ask: 'For my lectures: how people did business long ago. I’ve given papers in twenty cities, and oddly all I recall is the road and what I ate on it. Someone should write that. Not scholarly, of course.',
    thanks: 'Dates and figures. The students will suffer profitably.',
    note: 'I read out a passage. A boy in the back row woke up and said, “And then what?” I have waited twelve years for an “and then”.',
    slipped: {
      thanks: 'Covering distance while chewing. This is, ahem, fieldwork.',
      note: 'I’ve started writing again, on the back of a conference programme. Chapter one: a packet of rice on the bus to Palu. Not a single footnote.',
    },
    miss: 'I need a history of money and trade. Or a grown-up book about travelling and food.',
  },
  tornFamilyTree: {
    ask: 'I’ve been told to do the family tree, so I need a model: one household, long ago. I’m 28 and it’s always me. I’d rather walk for weeks with only an animal. Animals don’t have reunions.',
    thanks: 'Other people’s ancestors are this lively? Perhaps mine were.',
    note: 'I interviewed Gran until midnight. It seems her mother ran away from home on a raft. I’ve written her name the biggest.',
    slipped: {
      thanks: 'Miles to go, with company that can’t ask when I’m getting married.',
      note: 'I passed the tree to a cousin. On Sunday I walked seven miles upriver, and a village dog came too. We didn’t discuss anything.',
    },
    miss: 'I need a family in the old days. Or a long journey with animals. For a grown-up, either way.',
  },
  tornWaitingRoom: {
    ask: 'For the clinic queue: a case I can crack before my number’s called. My husband used to come. The next seat still feels warm, you know. Can the dead go on loving a person? Oh, I’m rambling.',
    thanks: 'Thin, with something to guess. Number 47 is ready.',
    note: 'The whole waiting room had a theory. When I was called, I let 48 go first. We’ve all booked our check-ups for the same day.',
    slipped: {
      thanks: 'So I wasn’t rambling.',
      note: 'I read it in the waiting room, tilted a little towards the next seat. He always did read over my arm.',
    },
    miss: 'I asked for a short mystery, not a child’s. Or a story of a ghost who is still in love.',
  },
};
