import type { ResidentId } from '../../../../sim/career/content/residents.ts';
import type { ResidentRequestText } from '../../../id/career/resident-requests.ts';

/** The last eight to move in. */
export const laterResidents = {
  wulan: {
    requests: [
      {
        ask: 'I’d like to read to Mother while she works the wax. She likes things a century old at least. A cloth takes three months, and the book must keep up.',
        thanks: 'There’s enough of the past in here to see a whole cloth through. Thank you.',
        after:
          'We have done eleven pages, because Mother keeps putting in old times of her own. There was once an indigo patch behind our house, and it was hers. In all these years I had never asked.',
      },
      {
        ask: 'I want to bring back Mother’s indigo patch, but even weeds wilt on me. Is there something that teaches you, from the start, to make a thing grow? Anything, for practice.',
        thanks: 'It walks you through the planting. If any step says to wait, I’m well trained.',
        after:
          'I followed the book as best I could, in a bucket. Mother watched, lasted ten minutes, and joined me. Fetching her sun hat, I found something on top of the wardrobe: a whole box of kung fu novels. Mother!',
      },
      {
        ask: 'My soft-spoken mother turns out to like her heart in her mouth. Please find us a mother and her children in a desperate spot. We’re going to read it together.',
        thanks: 'Heavens, what becomes of that mother and her brood? I’ll move the hot wax first.',
        after:
          'At the worst moment Mother shrieked, and dripped wax on her cloth. I had never seen that in my life. We looked at each other. Then she asked, “Which flower do you usually make them into?”',
      },
    ],
    gift: 'This has come down through our house. There is one blank page at the back, which I used to think was the binder’s mistake. Take your time. You’ll get there.',
  },
  made: {
    requests: [
      {
        ask: 'I have run out of opponents, and my brain is idle. Have you one where funds go astray or the figures lie? I should like to spot the cause before the author.',
        thanks: 'Assets do not stray by themselves. This calls for an inquiry, and my pencil is sharp.',
        after:
          'I had a theory by page 30, but checked it all night before daring to turn over. A friend in Singaraja once wrote to me: “You never make a wrong move, Made. You never move.” I had filed that.',
      },
      {
        ask: 'I am told that my knights never leave the stable. Very well. Give me a real beast, on real legs, running for its life. I wish to practise having a pulse.',
        thanks: 'The poor beast is threatened on every square. I feel unwell already. Excellent.',
        after:
          'The creature calculates nothing, and keeps going. That evening I sacrificed a knight without supporting documents. Lost in 19, to the night watchman. I have never walked home so refreshed.',
      },
      {
        ask: 'I am considering going to Singaraja. Only considering. Find me something about being out on the road, which I can finish before I change my mind. Allow one hour.',
        thanks: 'So thin that I’ll be on the road before I can hesitate. A cunning move.',
        after:
          'Finished in 41 minutes. In the 42nd I found that I had lifted my suitcase off the wardrobe. No date is fixed, but the rule is perfectly clear: touch a piece, and you must move it.',
      },
    ],
    gift: 'I read this at the close of 31 financial years. I am entering it as a donation. Should a coin fall out of page 48, there is no need to declare it.',
  },
  rina: {
    requests: [
      {
        ask: 'Forty kilometres a day, and I always end up at the post office! Let me tag along with someone who just keeps going. A book heavy enough for parcel rate, so it lasts.',
        thanks: 'Now that’s a round! And a kilo if it’s a gram. Into the front basket.',
        after:
          'I read it at every water stop. We’ve come miles and there’s masses left! Funny thing, though. Wherever they pull in, I want to go and look inside the houses. I usually only get as far as the gate.',
      },
      {
        ask: 'From the gate I hear them all squabbling, mum, dad, gran, the lot, and then they fall about laughing. What goes on in there? Is there a book that lets me in on the joke?',
        thanks: 'Are they all this daft? And related? Budge up, I’m coming in!',
        after:
          'Laughed so hard that the bike fell over. So that’s all it is: you drive each other mad, then do it again tomorrow. We did that at the children’s home, with more sandals. Was that a family, then?',
      },
      {
        ask: 'There’s a new girl at the children’s home, Ipah. She’s four, and lies awake facing the door. I want to post her something soft, to slow her breath and weigh her eyelids.',
        thanks: 'No four-year-old could stay awake through that. Express! I know the postwoman.',
        after:
          'I wrote her name in huge letters and yelled it from the gate: “Parcel for Ipah!” She signed with a drawing of the sun. They tell me she was asleep before the book was shut, with her back to the door.',
      },
    ],
    gift: 'I’ve read it nine times, and it always made me want to go off looking too. Now I’m forwarding it to number seven, green door. Address very well known.',
  },
  obet: {
    requests: [
      {
        ask: 'My sister in Biak says my stories put her to sleep. Still a tiny thing, and she wants one that makes her squeal and grip the phone with both hands. You have one, eh?',
        thanks: 'Made for little ones, and it’s touch and go! Oh, my own heart’s drumming.',
        after:
          'At the worst bit she screamed so loud that Mama grabbed the phone, and the whole house stayed to listen. Behind them I could hear the surf. The book worked, friend. I’m the one who couldn’t sleep.',
      },
      {
        ask: 'I’m homesick, eh. Let me read about a mama and her kids living by salt water, with a boat near the door. Nothing that’s out to make me cry. I’m very close as it is.',
        thanks: 'That’s a mama and her sea, all right! Smell it, friend, it’s practically salty.',
        after:
          'Read it with my feet in a bucket. The mama in that book knows the water just like mine does. Afterwards I went and asked the fare to Biak. Then I sat down for a bit. Then I found an empty tin.',
      },
      {
        ask: 'I’m saving for a ticket, but so far my ukulele gets paid in bananas. Any book about people who tried to make a living from songs? Rich or broke, I want to know.',
        thanks: 'Songs and sums! I never knew those two were allowed in the same book.',
        after:
          'What I got from it: songs cost somebody something. So at yesterday’s party I named a fee, knees knocking. They paid! Plus bananas. The tin rattles now, so it has joined the band.',
      },
    ],
    gift: 'Mama slipped this in my bag the day I left. I’ve got every song by heart now. You keep it, eh, so the mountain babies get rocked by a wave sometimes.',
  },
  aminah: {
    requests: [
      {
        ask: 'Ana always chose my books. Now we’ll see about you. It must have a grove or a field in it, and some wrongdoing, so that I can name the culprit. Stand up straight.',
        thanks: 'Hm. Someone has been up to no good among those crops. It took Ana two tries.',
        after:
          'I found my reading glasses in the dried ginger jar. That is how long it had been. I suspect everyone in the book except the plants. You pass. There is a tonic by your till. Finish it.',
      },
      {
        ask: 'On Thursday nights Ana and I read about things that walk after dark, until neither dared go to the well. I want my hair on end again. My heart is excellent.',
        thanks: 'Brr. The fiend isn’t out yet and my neck’s gone cold. I’ll draw the water early.',
        after:
          'At midnight the shutter creaked, and I called out, “Ana, if that’s you, come in! If it isn’t, clear off!” It went quiet after that, and rather warm. I carried on reading, a little louder.',
      },
      {
        ask: 'My great-granddaughter is five and thinks the world began when she did. Find her a book her own size about times long before television. She should know we were here.',
        thanks: 'The old days, in words she can chew. She’ll be asking which one is me.',
        after:
          'She asked if I had a friend in the olden days. One, I said, and talked about Ana until sunset. She took the book home and promised it back tomorrow. I have already begun pretending to forget.',
      },
    ],
    gift: 'I borrowed this from Ana when my first grandchild came. She pretended to forget, and so did I. There, it’s returned. You will take the fine in tonic.',
  },
  daeng: {
    requests: [
      {
        ask: 'I sleep badly on a floor that keeps still. Find me the sailors of my forefathers’ day, when it was all done by canvas. Nothing to set the pulse racing. I’ve had my share.',
        thanks: 'That’s how the old hands went to sea, and no shouting. I’ll sign for this cargo.',
        after:
          'Last night I slept as if in the stern. However far those old hands sailed, it all came down to someone ashore. It put me in mind of my crew. I have written to all nine.',
      },
      {
        ask: 'My old helmsman has replied: his wages leak. I need something that shows him, step by step, how to handle his earnings. No salt water in it. He has sworn off the stuff.',
        thanks: 'With these directions he can caulk his wallet. Dry from bow to stern, too.',
        after:
          'I read him the main points by telephone, and he said “Aye” to each. Then he said, “We’re all safe ashore, Captain. Who’s looking after you?” Insubordination. I had no answer ready.',
      },
      {
        ask: 'There is ground behind my house. I am told things can be got to grow in it. Give me something about roots and leaves, the kind that slows a man’s breathing.',
        thanks: 'So a patch of green can be as quiet as a harbour. Why was this never reported to me?',
        after:
          'I read until I forgot to check the wind. In the morning I planted a bitti tree, the timber we build schooners from. It wants forty years. I have signalled the crew: captain well, and watering the ship.',
      },
    ],
    gift: 'This once swam ashore with me, tied to my head. Its captain is braver than I was, but I had the better crew. Kindly give it a dry berth.',
  },
  tiur: {
    requests: [
      {
        ask: 'I want to watch someone collect evidence until the case is cracked. Six hundred pages and up; I’m used to sediment. No spirits. They can’t be replicated.',
        thanks: 'An inquiry so thick I could take a core sample. All witnesses living, too. Adequate.',
        after:
          'Interim report: 140 pages, 52 marginal notes. Someone in it asks questions out loud, with no proof yet and no fear of being laughed at. I classed that part as fantasy. I have read it twice.',
      },
      {
        ask: 'Laughter disagrees with me, and I mean to build up a tolerance. I’ll start by laughing at things with fur or scales, which won’t take it to heart. Any samples?',
        thanks: 'Fauna, behaving absurdly. The corner of my mouth has slipped two millimetres.',
        after:
          'Last night there was a tremor, centred on the stomach, lasting 40 seconds. Aftershocks followed. Finding: one can laugh at a thing and be fond of it. The child next door came to ask what the noise was.',
      },
      {
        ask: 'The child next door, aged five, now comes daily to be taught something. My explanations have footnotes. I need a book at her level, with steps that we can follow.',
        thanks: 'A method that a small child could reproduce. Few journals can say as much.',
        after:
          'All steps completed. She then put forward a theory that stones are mountain eggs. I did not laugh. I asked for her evidence and lent her my hand lens. That is how an examiner ought to behave.',
      },
    ],
    gift: 'The geologist in this is right, all alone, for 680 pages. She used to be my only friend. My sample size has since increased, so she can live here.',
  },
  arif: {
    requests: [
      {
        ask: 'The fence won’t take another coat. I need a new skill to put things off with. Anything at all, taught in easy stages, in a voice that lowers the blood pressure.',
        thanks: 'Lessons this restful could delay me well into next year. Thank you.',
        after:
          'I haven’t tried a single step. I got caught up in the sentences: the author looks properly at one thing, then says what it is. Apparently that’s allowed. I have gone to the café to recover.',
      },
      {
        ask: 'I sit in the café daily, and I maintain there’s no story in it. Prove me wrong. Is there a book that turns cooking and serving into a white-knuckle emergency?',
        thanks: 'All that panic over a meal? I hate to say it, but I need to know what happens.',
        after:
          'I was wrong. With that book in my head, I watched the café cook turn six fritters with one eye on the gas gauge. Unbearable. I took notes all over the bill, and forgot to cross them out.',
      },
      {
        ask: 'I always read with one eye on the competition. For once I’d like simply to lose. Give me very few pages that can make a grown man sob in a café.',
        thanks: 'That thin, and that heartbreaking? The nerve. I’ll take it.',
        after:
          'I lost heavily, in public, and feel much better. Then I wrote to the author, who may be long gone and has no address that I know of. It’s only two words. Somebody once sent them to me: “Go on.”',
      },
    ],
    gift: 'This is the one I told you not to read. It’s my mother’s copy; she has seven more. If the right person comes in, let them have it. I’ve seen how you choose.',
  },
} satisfies Partial<Record<ResidentId, ResidentRequestText>>;
