import './supplier.css';
import type { VNode } from 'preact';
import type { TenDayGame } from '../../modes/ten-day.ts';
import { BOOK_IDS, BOOKS, type BookId } from '../../sim/ten-day/books.ts';
import { whyNot } from '../../sim/ten-day/moves.ts';
import { MAX_TYPED_LENGTH } from '../../sim/ten-day/settings.ts';
import { bookText, tenDayText } from '../../text/bundles/front.ts';
import { rupiah } from '../../text/numbers.ts';
import { Button } from '../parts/button.tsx';
import { Live } from '../parts/live.tsx';
import { NumberField } from '../parts/number-field.tsx';
import { WHY_NOT } from './plan.tsx';
import { useTypedField } from './typed-field.ts';

interface Props {
  game: TenDayGame;
  /** A purchase can't be made again differently, so a double tap buys only once. */
  movesAreFinal?: boolean | undefined;
}

function BookCard({ game, book, movesAreFinal }: Props & { book: BookId }): VNode {
  const text = tenDayText.value;
  const { run } = game.state.value;
  const { icon, title, detail } = bookText.value[book];
  const entry = useTypedField(game, book);

  function buy(): void {
    const quantity = entry.take();
    if (quantity) game.act({ type: 'buy', book, quantity });
  }

  return (
    <div class={`book ${book}`} role="group" aria-label={title}>
      <div class="book-display" aria-hidden="true">
        <span>{icon}</span>
      </div>
      <div class="book-about">
        <h3>{title}</h3>
        <p class="book-cost">
          <strong>{rupiah(BOOKS[book].cost)}</strong>
          {text.perBook}{' '}
          {run.stock[book] > 0 && (
            <b>
              <Live>{text.inStock(run.stock[book])}</Live>
            </b>
          )}
        </p>
        <p class="help">{detail}</p>
      </div>
      <div class="book-order">
        <NumberField
          id={book}
          label={text.quantityOf(title)}
          entry={entry}
          maxLength={MAX_TYPED_LENGTH}
          onEnter={buy}
        />
        <Button
          look="dark"
          whyNot={whyNot(run, 'buy') && WHY_NOT}
          repeats={movesAreFinal ? undefined : 'taps'}
          onClick={buy}
        >
          {text.buy}
        </Button>
      </div>
    </div>
  );
}

export function Supplier({ game, movesAreFinal }: Props): VNode {
  const text = tenDayText.value;
  return (
    <section class="card supplier" aria-labelledby="supplier">
      <h2 id="supplier">{text.supplier}</h2>
      <p class="help">{text.supplierHelp}</p>
      <div class="books">
        {BOOK_IDS.map((book) => (
          <BookCard key={book} game={game} book={book} movesAreFinal={movesAreFinal} />
        ))}
      </div>
    </section>
  );
}
