import type { Driver, PictureOptions } from '../drivers/driver.ts';
import type { Evidence } from '../program/result.ts';
import type { PageNode } from '../sight/tree.ts';
import { maskPage, notePage, secretHolders, shownText } from './mask-page.ts';
import { noteCookies } from './received.ts';
import { isCommon, isShortWord } from './secret-pattern.ts';
import type { Secrets } from './secrets.ts';

type Options = Omit<PictureOptions, 'masks'>;
type Shoot = (options: PictureOptions) => Promise<string | undefined> | undefined;

/** Of the text of each picture, the run keeps this much until it ends. */
const MAX_PICTURED = 100_000;

export const isPicture = (name: string): boolean => /\.(jpg|png|webm)$/.test(name);

/** A short word is on the page by chance, and no reason to lose a picture. */
export const showsSecret = (text: string, secrets: Secrets): boolean =>
  secrets.matchesIn(text).some(({ secret }) => !isShortWord(secret.value));

/** Takes a test's pictures with its secrets painted over, and knows which of them show one that was learnt later. */
export class Pictures {
  /** What could be read in each, in the order that they were taken. */
  private readonly texts = new Map<string, string>();

  constructor(
    private readonly driver: Driver,
    private readonly secrets: Secrets,
  ) {}

  /** For a model or a live view. */
  async glance(options: Options = {}): Promise<string | undefined> {
    return (await this.shoot(options, (all) => this.driver.picture(all))).image;
  }

  /** For the evidence. */
  take(options: Options = {}): Promise<string | undefined> {
    return this.keep(options, (all) => this.driver.picture(all));
  }

  videoFrame(): Promise<string | undefined> {
    return this.keep({}, (all) => this.driver.video?.frame(all));
  }

  isSpoilt(image: string): boolean {
    return showsSecret(this.texts.get(image) ?? '', this.secrets);
  }

  /** What can be read in all the pictures, for the run to search once it knows all its secrets. */
  get text(): string {
    const texts = [...new Set(this.texts.values())].filter((text) => !showsSecret(text, this.secrets));
    return texts.map((text) => text.slice(0, MAX_PICTURED)).join('\0');
  }

  private async keep(options: Options, shoot: Shoot): Promise<string | undefined> {
    const { image, root } = await this.shoot(options, shoot);
    if (image && root) this.texts.set(image, shownText(maskPage(root, this.secrets)));
    return image;
  }

  private async shoot(options: Options, shoot: Shoot): Promise<{ image?: string; root?: PageNode }> {
    const { driver, secrets } = this;
    await noteCookies(driver, secrets);
    let root = driver.latest?.root;
    if (root) notePage(root, secrets);
    const masks = (fresh: PageNode): PageNode[] => {
      root = fresh;
      notePage(fresh, secrets);
      return options.kind === 'still' ? steadyHolders(fresh, secrets) : secretHolders(fresh, secrets);
    };
    // With no secret, the page need not be looked at again.
    const image = await shoot({ ...options, masks: secrets.isEmpty && root ? undefined : masks });
    return { image, root };
  }
}

/** A baseline must not depend on which words other tests happen to use as passwords, and dots give nothing away. */
function steadyHolders(root: PageNode, secrets: Secrets): PageNode[] {
  const given = secretHolders(root, secrets.given);
  const rare = secrets.only(secrets.all.filter(({ value }) => !isCommon(value)));
  const revealed = secretHolders(root, secrets).filter((node) => node.value !== undefined);
  return [...given, ...[...secretHolders(root, rare), ...revealed].filter(({ inputType }) => inputType !== 'password')];
}

export function withoutPictures(evidence: Evidence, names: string[]): Evidence {
  if (!names.length) return evidence;
  const kept = (name: string | undefined): string | undefined => (names.includes(name ?? '') ? undefined : name);
  const note = `Left out, for showing a value that later proved to be a secret: ${names.join(', ')}.`;
  return {
    ...evidence,
    lines: evidence.lines.map((line) => ({ ...line, screenshot: kept(line.screenshot) })),
    screenshot: kept(evidence.screenshot),
    notes: [...(evidence.notes ?? []), note],
  };
}
