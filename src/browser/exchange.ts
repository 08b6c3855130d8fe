/** The part of htmx's context that we use. */
export interface Exchange {
  readonly sourceElement: HTMLElement;
  /** Missing for a board that the socket pushed. */
  readonly request?: {
    action: string;
    readonly method: string;
    readonly headers: Record<string, string>;
    readonly body: URLSearchParams | FormData | null;
    readonly submitter?: HTMLElement | null;
  };
  /** Missing when the network failed. */
  readonly response?: { readonly status: number };
  /** The `Live` that was asked for, unless the answer names another place. */
  readonly target: HTMLElement;
  /** The answer's `HX-` headers. */
  readonly hx?: { readonly retarget?: string };
}

type HtmxEvent = CustomEvent<{
  readonly ctx?: Exchange;
  readonly tasks?: readonly { readonly fragment: DocumentFragment }[];
}>;

/** Listens to one of htmx's events. */
export function on(name: string, listener: (exchange: Exchange, event: HtmxEvent) => void): void {
  document.addEventListener(`htmx:${name}`, (event) => {
    const { ctx } = (event as HtmxEvent).detail;
    if (ctx) listener(ctx, event as HtmxEvent);
  });
}
