import type { VNode } from 'preact';
import { Piece } from '../../../art/shop/furniture.tsx';
import type { Effect } from '../../../sim/career/content/furniture.ts';
import { effectsOf, FURNITURE, PIECE_IDS, type PieceId } from '../../../sim/career/content/furniture.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { growthText } from '../../../text/bundles/career/common.ts';
import { rupiah } from '../../../text/numbers.ts';
import { Live } from '../../parts/live.tsx';
import { givenName } from '../own/names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

export function pieceName(career: Career, piece: PieceId): string {
  return (piece === 'cat' && givenName(career, 'cat')) || growthText.value.furniture.names[piece];
}

export function Furniture({ onPick }: { onPick(piece: PieceId): void }): VNode {
  const text = growthText.value.furniture;
  const { career } = usePlay();
  const { furniture } = career.growth;
  return (
    <Panel title={text.title} help={text.help}>
      {PIECE_IDS.map((piece) => {
        const { price } = FURNITURE[piece];
        const effects = Object.entries(effectsOf(piece)).map(([effect, by]) => text.effects[effect as Effect](by));
        const owned = furniture.includes(piece);
        return (
          <Item
            key={piece}
            title={pieceName(career, piece)}
            detail={effects.join('. ')}
            picture={
              <svg viewBox="-24 -45 48 48" aria-hidden="true">
                <Piece kind={piece} />
              </svg>
            }
          >
            <ActionButton
              look={owned ? 'ghost' : 'dark'}
              action={{ type: 'placePiece', piece, place: 0 }}
              instead={() => onPick(piece)}
            >
              <Live>{owned ? text.move : rupiah(price)}</Live>
            </ActionButton>
          </Item>
        );
      })}
    </Panel>
  );
}
