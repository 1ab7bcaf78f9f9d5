/** Puts a piece in a place. What stood there takes the piece's old place, or else the first free one. */
export function arranged<Piece>(places: readonly (Piece | null)[], piece: Piece, place: number): (Piece | null)[] {
  const from = places.includes(piece) ? places.indexOf(piece) : places.indexOf(null);
  return places.map((standing, index) =>
    index === place ? piece : index === from ? (places[place] ?? null) : standing,
  );
}
