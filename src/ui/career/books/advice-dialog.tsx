import type { ComponentChildren, VNode } from 'preact';
import { booksText } from '../../../text/bundles/career/books.ts';
import { shellText } from '../../../text/bundles/front.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import type { Services } from '../../shell/services.ts';
import type { ConversationProps } from './advice/conversation.tsx';
import { laterPart, StandIn, UpdatesContext, useFetchAhead } from './later-part.tsx';
import { readerWords } from './reader-words.ts';

const conversation = laterPart(() => import('./advice/conversation.tsx'));

/** Fetches the readers' words and their dialog, once what it holds has been painted. */
export function WithReaders({ updates, children }: Pick<Services, 'updates'> & { children: ComponentChildren }): VNode {
  useFetchAhead(readerWords);
  useFetchAhead(conversation);
  return <UpdatesContext.Provider value={updates}>{children}</UpdatesContext.Provider>;
}

/** A reader's request and the shop's books, and then what came of the answer. */
export function AdviceDialog(props: ConversationProps): VNode {
  const Conversation = conversation.value?.Conversation;
  if (Conversation) return <Conversation {...props} />;
  const putOff = (): void => props.onClose(false);
  return (
    <Dialog title={booksText.value.advice.title} onClose={putOff}>
      <StandIn part={conversation} />
      <Button onClick={putOff}>{shellText.value.close}</Button>
    </Dialog>
  );
}
