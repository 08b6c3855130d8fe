// An answer as a browser reads it, through workerd's own HTML parser.

export interface Tag {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  /** The text inside it, at any depth. */
  text: string;
}

export interface Form {
  readonly id: string | undefined;
  readonly action: string;
  readonly method: string;
  readonly multipart: boolean;
  /** What it sends if nothing is touched. */
  readonly fields: Record<string, string>;
  /** The values on offer for each field that can be chosen or pressed. Null where anything can be typed. */
  readonly controls: Record<string, string[] | null>;
}

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };

function decoded(text: string): string {
  return text.replace(/&(amp|lt|gt|quot|#39);/g, (_, name: string) => ENTITIES[name] ?? "");
}

function attributesOf(element: Element): Record<string, string> {
  return Object.fromEntries([...element.attributes].map(([name, value]) => [name, decoded(value ?? "")]));
}

export class Page {
  /** Where it came from, after any redirects. */
  readonly url: URL;
  readonly status: number;
  readonly headers: Headers;
  readonly html: string;
  /** The statuses of the redirects that led here. */
  readonly redirects: readonly number[];

  constructor(url: URL, response: Response, html: string, redirects: readonly number[]) {
    this.url = url;
    this.status = response.status;
    this.headers = response.headers;
    this.html = html;
    this.redirects = redirects;
  }

  /** The address without its origin. */
  get path(): string {
    return this.url.pathname + this.url.search;
  }

  async all(selector: string): Promise<Tag[]> {
    const tags: Tag[] = [];
    await this.#scan(
      new HTMLRewriter().on(selector, {
        element: (element) => {
          tags.push({ name: element.tagName, attributes: attributesOf(element), text: "" });
        },
        text: ({ text }) => {
          const last = tags.at(-1);
          if (last) last.text += text;
        },
      }),
    );
    return tags.map((tag) => ({ ...tag, text: decoded(tag.text).trim() }));
  }

  async text(selector = "main"): Promise<string | undefined> {
    return (await this.all(selector))[0]?.text;
  }

  async attribute(selector: string, name: string): Promise<string | undefined> {
    return (await this.all(selector))[0]?.attributes[name];
  }

  /** The reason given for a refusal. */
  notice(): Promise<string | undefined> {
    return this.text(".notice");
  }

  /** What stands on each occupied square of the board, as in `{ 15: "red-man" }`. */
  async pieces(board = "#board"): Promise<Record<string, string>> {
    const pieces: Record<string, string> = {};
    let square = "";
    await this.#scan(
      new HTMLRewriter()
        .on(`${board} [data-square]`, {
          element: (element) => {
            square = element.getAttribute("data-square") ?? "";
          },
        })
        .on(`${board} [data-square] [data-piece]`, {
          element: (element) => {
            pieces[square] = element.getAttribute("data-piece") ?? "";
          },
        }),
    );
    return pieces;
  }

  /** The forms that a selector finds. */
  async forms(selector = "main form"): Promise<Form[]> {
    const forms: Form[] = [];
    let list = "";
    const control = (element: Element): void => {
      const form = forms.at(-1);
      const { name = list, value = "", type, checked, selected } = attributesOf(element);
      const { tagName } = element;
      list = tagName === "select" || tagName === "option" ? name : "";
      if (!form || !name || tagName === "select") return;
      const choice = tagName === "button" || tagName === "option" || type === "radio" || type === "checkbox";
      const firstOption = tagName === "option" && !(name in form.fields);
      if (!choice || firstOption || (checked ?? selected) !== undefined) form.fields[name] = value;
      if (type !== "hidden") form.controls[name] = choice ? [...(form.controls[name] ?? []), value] : null;
    };
    const rewriter = new HTMLRewriter().on(selector, {
      element: (element) => {
        const { id, action = "", method = "get", enctype } = attributesOf(element);
        forms.push({ id, action, method, multipart: enctype !== undefined, fields: {}, controls: {} });
      },
    });
    for (const tag of ["input", "button", "select", "option", "textarea"])
      rewriter.on(`${selector} ${tag}`, { element: control });
    let area = "";
    rewriter.on(`${selector} textarea`, {
      element: (element) => {
        area = element.getAttribute("name") ?? "";
      },
      text: ({ text }) => {
        forms[forms.length - 1].fields[area] += decoded(text);
      },
    });
    await this.#scan(rewriter);
    return forms;
  }

  /** The first form that a selector finds. One that starts with "/" is the end of the form's action. */
  async form(selector = "main form"): Promise<Form> {
    const [form] = await this.forms(selector.startsWith("/") ? `form[action$="${selector}"]` : selector);
    if (!form) throw new Error(`${this.path} (${this.status}) has no form ${selector}`);
    return form;
  }

  async #scan(rewriter: HTMLRewriter): Promise<void> {
    await rewriter.transform(new Response(this.html)).arrayBuffer();
  }
}

export async function textsIn(page: Page, selector: string): Promise<string[]> {
  return (await page.all(selector)).map(({ text }) => text);
}
