import type { chapterScripts as indonesian } from '../../../id/career/scenes/chapters.ts';

export const chapterScripts: typeof indonesian = {
  tudung: {
    lines: ({ readers: [first] }) => [
      ['narrator', 'Bu Ratmi summons you from the bakery door with a ladle. It is not a wave that takes excuses.'],
      [
        'baker',
        `${first ? `${first.name} went by the other day, reading “${first.book}”` : 'One of your customers went by the other day, reading'}. Nearly walked into the drain. It’s years since anyone in this town nearly walked into the drain.`,
        'glad',
      ],
      [
        'baker',
        'I was the same. Seven years old and no money, so Ana set a rate: one story, one cake. I used to leave it in her shop, under this cover.',
      ],
      [
        'baker',
        'I had grey hair and a shop of my own, and I still went over every week to be read to. Never once in arrears.',
      ],
      [
        'baker',
        'Then one afternoon she said, this is the last one. She didn’t open the book. It was about a little girl who stole books, and grew up to feed a whole town.',
      ],
      [
        'baker',
        'Could you pay for that with a plain sponge? I baked one. Not good enough. Next day, not good enough. Two years she waited, and never once asked. And then there was nobody waiting.',
        'worried',
      ],
      ['narrator', 'You look at her shelves. They are full, and you can smell them from the street.'],
      ['baker', 'Yes, those are all the not-good-enoughs. It seems a pity to waste them, so I sell them.'],
    ],
    choice: {
      ask: 'Bu Ratmi wipes the cover, which is clean.',
      replies: { cake: 'Your cakes are wonderful already.', story: 'How did the story end?' },
      after: (_, { reply }) => [
        reply === 'cake'
          ? ['baker', 'Who said they weren’t? Best in the district. But you didn’t hear the story.', 'cross']
          : [
              'baker',
              'That’s just it. She stopped with the girl lighting her oven, before dawn. Go on, I said. “She does,” said Ana.',
              'glad',
            ],
        [
          'baker',
          'Take this and put it back in the shop. Don’t fill it, and don’t send me a reminder. I only need to see it as I go by.',
        ],
        [
          'narrator',
          'A slip is tied to the handle, written in pencil: “Ratmi, one owing. No hurry.” Behind you, the oven door is already open again.',
        ],
      ],
    },
    outcome: 'Ana’s cake cover is back in the shop. Cake to follow.',
  },

  potret: {
    lines: ({ readers: [first, , latest = first] }) => [
      ['narrator', 'Bang Ucok waylays you outside his barber’s shop. Somehow you are inside, facing the mirror.'],
      ['barber', 'Relax, I’m not cutting. I just can’t tell a story without a head in front of me.'],
      [
        'barber',
        `${latest ? `${latest.name} came by, going on and on about “${latest.book}”` : 'One of your customers came by, going on and on about a book'}. Read it, I said. You know how good it feels, saying that?`,
        'glad',
      ],
      [
        'barber',
        'I got off the bus here with scissors. Just scissors. No alphabet. Every morning I sat out front with the paper, and checked the photographs so it wasn’t upside down.',
      ],
      [
        'barber',
        'I paid somebody’s kid to letter my sign. A month it hung there, and not one customer. Turns out it said “Ucok stinks”. Ana was the first one in.',
        'cross',
      ],
      [
        'barber',
        'She didn’t laugh. She opens a book and says, “Cok, I’ve left my glasses at home. This one like a ladder, is that an H?” Course it’s an H, I said. Fancy not knowing that.',
      ],
      [
        'barber',
        'Every week she came, and every week she’d left them. Two years! She had a finger’s width of hair left. Then one day I read her a whole page, and only at the bottom it hit me: nobody was whispering.',
      ],
    ],
    choice: {
      ask: 'His scissors snip at the air.',
      replies: { knew: 'Had she really left her glasses?', book: 'What was on the page?' },
      after: (_, { reply }) => [
        reply === 'knew'
          ? [
              'barber',
              'They were on her head! I had to lift them off to cut. Then I put them back, nice and straight. We never discussed it.',
              'glad',
            ]
          : [
              'barber',
              'How to farm catfish. I wept, I tell you. So did she. People outside thought the catfish had died.',
              'glad',
            ],
        [
          'barber',
          'She wouldn’t take money, so I gave her my dearest dye. Just one lock, she said. Next day she’s back: “Not bright enough.”',
        ],
        [
          'narrator',
          'He takes a photograph down from among the hairstyles. An old woman with a pink quiff is laughing her head off. Her glasses are perched on top of it.',
        ],
        [
          'barber',
          'Hang it in the shop, so people know her face. There’s writing on the back. No need to read it to me. I can manage.',
        ],
        ['narrator', 'You wait until the street to turn it over. “For Ucok, who lent me his eyes.”'],
      ],
    },
    outcome: 'Ana’s portrait now hangs in the shop.',
  },

  pinisi: {
    lines: ({ holds }) => [
      ['narrator', 'Pak Gono is standing outside the shop, with something under his arm wrapped in a sarong.'],
      holds('metGono')
        ? ['gono', 'Don’t offer me a chair. When I sit down I exaggerate, and today I want to try the other thing.']
        : [
            'gono',
            'Gono, explorer of the seven seas. We haven’t met. The official meeting is at my hut, with all the exaggerations. Today I want to try the other thing.',
          ],
      [
        'gono',
        'I hear half of Ana’s books have found readers. Half is a figure I know well. Of my seven seas, I sailed three and a half. In the middle of the fourth I was sick, and asked to get off.',
      ],
      [
        'gono',
        'The rest I borrowed from those shelves. I read them at night, and on Saturday I told them to Ana as my own adventures. To Ana! Who had written down the loan!',
        'glad',
      ],
      [
        'gono',
        'She listened with her chin in her hand. Once I forgot how I escaped from the octopus. She said, very softly, “Didn’t you bite it, Gono?” Page ninety-two.',
      ],
      [
        'gono',
        'She had a table of mine, so every Saturday I called to see how it was. Forty years. No table in this country has had more attention.',
      ],
      [
        'narrator',
        'He unwinds the sarong. It is a wooden pinisi, with all seven sails set. The hull has been worn smooth by his arm.',
      ],
      [
        'gono',
        'I carved it to propose with. Every Saturday I carried it as far as this step. Then I thought: if she says no, she’ll give the table back. And then where do I go on Saturdays?',
        'worried',
      ],
    ],
    choice: {
      ask: 'He straightens a sail that isn’t crooked.',
      replies: { goOn: 'And then?', told: 'Did Ana know?' },
      after: (_, { reply }) => [
        reply === 'goOn'
          ? [
              'gono',
              'There. That’s just how she said it, eyebrows and all. One moment. I have some sea in my eye.',
              'worried',
            ]
          : ['gono', 'She knew what page the octopus was on. What didn’t she know?'],
        [
          'gono',
          'On the last Saturday she said, “Gono, that sarong has always had masts.” Then she asked for the fifth sea, once more. She held my hand until the octopus was beaten.',
        ],
        [
          'gono',
          'I used to think I had never set sail. Lately I added it up: two thousand Saturdays, two glasses of tea. That was my longest voyage, and every word of that one is true.',
          'glad',
        ],
        ['gono', 'Put it inside. It isn’t a present, mind. It’s a loan. I’ll call on Saturday to see how it is.'],
      ],
    },
    outcome: 'Pak Gono’s ship is moored in the shop, on loan.',
  },

  lampion: {
    lines: ({ holds }) => [
      [
        'narrator',
        'An old woman stands at the foot of the step, in a drizzle that seems to be falling only on this street. She holds the umbrella over her parcel, not herself.',
      ],
      holds('marsihLaughed')
        ? [
            'marsih',
            'I am Marsih, from Kaliwatu. You sent me the funny book. After all that laughing my feet felt so light, and the next thing I knew I was here.',
          ]
        : [
            'marsih',
            'I am Marsih, from Kaliwatu. I haven’t come to buy. I do have an order, but that can come by the cart some day. This is only a delivery.',
          ],
      [
        'marsih',
        'The last time I went through that door, my husband had been a week under the rock. I asked for a funny book. Ana gave me a sad one. I never came back. At first because it hurt. Later because it had been too long.',
        'worried',
      ],
      [
        'marsih',
        'I took up making paper, to live. I didn’t sell a sheet. Then an order came by post, from a “Mr Sugondo, merchant”. Card, good and thick. Every year, paid in advance.',
      ],
      ['marsih', 'Odd that a merchant should make his g just like the price tags in this shop.', 'glad'],
      ['narrator', 'You think of the card inside every book. Thick, a little yellow, and not one has crumbled.'],
      [
        'marsih',
        'I picked out the best bark and beat it as smooth as I knew how. She ordered, and that meant sorry. I sent it, and that meant forgiven. Forty years we wrote to each other, child, and every sheet was blank.',
      ],
      [
        'marsih',
        'I thought she understood. But blank paper is blank paper. I should have written on one. Just one. The last order was still drying when the news came.',
        'worried',
      ],
    ],
    choice: {
      ask: 'The toe of her sandal is touching the step.',
      replies: { comeIn: 'Come in. Let me get the door.', wait: 'I’ll stand here with you a while.' },
      after: (_, { reply }) => [
        reply === 'comeIn'
          ? ['marsih', 'No, leave it. I have come this far, I’ll do it myself. I remember how.']
          : ['marsih', 'There. This is all I needed that day, really. She was young. So was I.'],
        ['narrator', 'She furls the umbrella, climbs the one step, and puts her shoulder to the door.'],
        ['marsih', 'It still sticks. Oh, Ana.', 'glad'],
        [
          'marsih',
          'This is that last paper. I made a lantern of it, and this one I wrote on. It’s overdue, but she was used to that.',
        ],
        [
          'narrator',
          'You turn it round and find nothing. Only when it is lit does one word show, pressed into the fibres: “Forgiven.”',
        ],
      ],
    },
    outcome: 'Mbah Marsih’s lantern now burns in the shop.',
  },

  kartu: {
    lines: ({ readers: [first, , latest], shop, owner }) => [
      [
        'narrator',
        'The last card has a name on it. At dusk people turn up unasked, with string and clothes pegs, and hang every one of them across the front of the shop.',
      ],
      ['marsih', 'My paper. I sent it all blank. Look at the crowd on it now.', 'glad'],
      [
        'barber',
        `I’ve read every one, ${first && latest ? `from ${first.name} to ${latest.name}` : 'from end to end'}. Nobody whispered.`,
        'glad',
      ],
      [
        'aminah',
        `Make way. Today is Thursday; don’t look at the calendar. Ana left this under her plate, for the day when all her books had somebody. Read it out, ${owner ?? 'child'}. Good and loud.`,
      ],
      [
        'ana',
        'To whoever has my shop. Aminah bet me that nobody would ever have the patience. Please collect my thousand rupiah. Do not accept tonic.',
        'glad',
      ],
      [
        'ana',
        'All I did with those books was let them go, to anyone who was leaving. You fetched each one back, and then found its person. That is harder. So no more calling it Ana’s shop. It’s yours.',
      ],
      [
        'ana',
        'I only ever had one piece of advice: open every morning. I never told anyone the rest. Close every evening. Then stand outside a moment, and look at the hill.',
      ],
      ['narrator', `Everyone turns. On the slope above the roof of ${shop}, the windows are lighting one by one.`],
      [
        'ana',
        'That’s them. Just home, just turning to page one. A bookshop starts work when it shuts. That is why I named it for the dusk. People thought I liked red skies.',
      ],
      [
        'ana',
        'One more thing. All my life I have been asked, and I never had my turn. So, excuse me. I am going a long way, and shall have plenty of time. I’d like something long. Nothing sad; I’ve done that. What would you suggest?',
      ],
    ],
    choice: {
      ask: 'Ana would like something long, and nothing sad.',
      after: (_, { book, fits }) => [
        fits
          ? ['aminah', `“${book}”. Hm. Yes. She’d take that one into the kitchen, and burn the rice again.`, 'glad']
          : [
              'aminah',
              `“${book}”? That’s not what she asked for. But she’d read it to the end, so as to complain. She was never happier.`,
              'glad',
            ],
        [
          'narrator',
          'There is a card still in the envelope, already signed, with the title left blank. You fill it in, and Pak Gono pegs it at the end of the line.',
        ],
        ['gono', 'It’s crooked. Leave it. I’ll see to it on Saturday.'],
        ['baker', 'The cake’s not ready, Ana. I’ll try again tomorrow.', 'worried'],
        ['narrator', 'A few lines are left, very small, at the foot of the page.'],
        [
          'ana',
          'Whatever you chose, thank you. It turns out to be rather nice, being listened to. And don’t mend the door. Nobody who comes in shoulder first can pretend to be just passing.',
        ],
        ['ana', 'That’s all, now. I want to read.', 'glad'],
      ],
    },
    outcome: 'The cards now hang across the shop, with Ana’s at the end. Tomorrow morning, you open.',
  },
};
