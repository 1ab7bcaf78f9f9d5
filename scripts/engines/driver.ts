/** The little that a scenario needs of a browser, so that one scenario runs in every engine. */
export interface Driver {
  readonly version: string;
  visit(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of an expression, awaited if it is a promise. It must survive JSON. */
  evaluate(expression: string): Promise<unknown>;
  click(xpath: string): Promise<void>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

export const PHONE = { width: 390, height: 844 } as const;
