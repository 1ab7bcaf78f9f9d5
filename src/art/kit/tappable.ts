/** Something in the scene that can be tapped. */
export interface Tappable {
  readonly label: string;
  /** Why it is unavailable. It then loses its outline and prompt, but can still be read and tapped. */
  readonly whyNot: string | undefined;
  onTap(): void;
}

export type Named = Tappable & { readonly name: string };

export function isOpen(thing: Tappable): boolean {
  return thing.whyNot === undefined;
}
