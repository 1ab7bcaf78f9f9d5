import './lead-list.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { icon } from '../../../art/kit/icon.tsx';
import { PLACE_ICONS } from '../../../art/kit/place-icons.tsx';
import { CAST } from '../../../art/people/cast.ts';
import { Portrait } from '../../../art/people/figure.tsx';
import { SecondHandBox } from '../../../art/things/second-hand-box.tsx';
import type { TitleId } from '../../../sim/career/content/titles.ts';
import type { Lead } from '../../../sim/career/core/lead.ts';
import { SCENES } from '../../../sim/career/scenes/all.ts';
import { birthdayOn } from '../../../sim/career/town/birthdays.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { goTo } from '../addresses.ts';
import { BookCover } from '../books/book.tsx';
import { TitleDialog } from '../books/picker/title-dialog.tsx';
import { placeOfLead, placeOver } from '../leads/places.ts';
import { usePlay } from '../play.ts';
import { LOOKS } from '../scenes/people.ts';
import { describeLead } from './lead-words.ts';

function LeadPicture({ lead }: { lead: Lead }): VNode {
  const { career } = usePlay();
  const { action, scene, reason } = lead;
  const resident =
    action && 'resident' in action ? action.resident : reason === 'birthday' && birthdayOn(career, career.day);
  const looks = scene ? LOOKS[SCENES[scene].cast[0]] : resident && CAST[resident];
  if (looks) return <Portrait looks={looks} mood="glad" size={48} />;
  if (action?.type === 'read' || action?.type === 'mend') return <BookCover title={action.title} />;
  return reason === 'boxes' ? <SecondHandBox look={1} /> : icon(PLACE_ICONS[placeOver(placeOfLead(career, lead))]());
}

/** Each lead is one tap away. A book opens in place, and what needs no choosing is simply done. */
export function LeadList({ leads }: { leads: readonly Lead[] }): VNode {
  const play = usePlay();
  const [book, openBook] = useState<TitleId | undefined>(undefined);

  async function takeUp(lead: Lead): Promise<void> {
    const { action, scene } = lead;
    if (action?.type === 'read' || action?.type === 'mend') return openBook(action.title);
    if (action?.type === 'arrangeTable' || action?.type === 'sendBirthdayBook') {
      const happened = await play.attempt(action);
      if (happened && action.type === 'arrangeTable') play.say(booksText.value.catalogue.arranged);
      return happened && play.sayWhatCame(happened);
    }
    // Its address alone would show the last playing of a scene that has come again.
    if (scene && play.career.scenes[scene]?.ended) await play.act({ type: 'beginScene', scene });
    goTo(...placeOfLead(play.career, lead));
  }

  return (
    <>
      {leads.length > 0 && (
        <ul class="leads">
          {leads.map((lead) => {
            const { title, detail } = describeLead(play.career, lead);
            return (
              <li key={title}>
                <button type="button" onClick={() => takeUp(lead)}>
                  <LeadPicture lead={lead} />
                  <span>
                    <strong>{title}</strong> <small key={detail}>{detail}</small>
                  </span>
                </button>
              </li>
            );
          })}
        </ul>
      )}
      {book && <TitleDialog title={book} onClose={() => openBook(undefined)} />}
    </>
  );
}
