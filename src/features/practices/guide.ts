import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { abbreviate } from '../../core/strings.ts';
import { nearest } from '../../core/suggest.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { builtInCategories, builtInGuide } from './built-in.ts';
import { replacementGuide, teamPractices } from './project-files.ts';
import { type Category, flatten, normalName, type Topic, titleFromName } from './topic.ts';

/** The exact spelling wins, so two names that differ only in case can both be reached. */
function pick<Item>(items: readonly Item[], wanted: string, ...namers: ((item: Item) => string)[]): Item | undefined {
  const exact = namers.map((nameOf) => items.find((item) => nameOf(item) === wanted));
  const loose = namers.map((nameOf) => items.find((item) => normalName(nameOf(item)) === normalName(wanted)));
  return [...exact, ...loose].find(Boolean);
}

/** The practices in force in a project. */
export class Guide {
  readonly categories: readonly Category[];
  /** Every topic, nested ones too. */
  readonly topics: readonly Topic[];

  /** Categories of one name are merged, and a later topic replaces an earlier one of its name. */
  constructor(parts: readonly Category[]) {
    const merged = new Map<string, { description: string; topics: Map<string, Topic> }>();
    for (const { name, description, topics } of parts) {
      const category = merged.get(name) ?? { description: '', topics: new Map() };
      category.description ||= description;
      for (const topic of topics) category.topics.set(topic.name, topic);
      merged.set(name, category);
    }
    this.categories = [...merged].map(([name, { description, topics }]) => ({
      name,
      description:
        description ||
        builtInCategories().find((builtIn) => builtIn.name === name)?.description ||
        `${titleFromName(name)}: ${abbreviate([...topics.keys()].join(', '), 120) || 'no topics yet'}`,
      topics: [...topics.values()],
    }));
    this.topics = flatten(this.categories.flatMap(({ topics }) => topics));
  }

  /** The categories that a name can mean: its own, and the one that has it as a short name in URIs. */
  categoriesNamed(name: string): Category[] {
    const long = builtInCategories().find(({ uri }) => uri === normalName(name))?.name;
    return [name, long].flatMap(
      (wanted) => (wanted && pick(this.categories, wanted, (category) => category.name)) || [],
    );
  }

  category(name: string): Category {
    const [found] = this.categoriesNamed(name);
    if (found) return found;
    const names = this.categories.map((category) => category.name);
    throw new BylawError(
      'not_found',
      `There is no category "${abbreviate(name)}". The suggestions list those there are, nearest first.`,
      nearest(name, names, names.length),
    );
  }

  /** A topic by its name, its path below the category, or `category/topic`. */
  findTopic(name: string, category?: string): Topic | undefined {
    const topics =
      category === undefined ? this.topics : flatten(this.categoriesNamed(category).flatMap((found) => found.topics));
    const found = pick(
      topics,
      name,
      (topic) => topic.path,
      (topic) => topic.name,
      (topic) => topic.title,
    );
    const [first = '', ...rest] = name.replace(/^bestpractices:\/\//, '').split('/');
    return found ?? (category === undefined && rest.length > 0 ? this.findTopic(rest.join('/'), first) : undefined);
  }

  topic(name: string, category?: string): Topic {
    const found = this.findTopic(name, category);
    if (found) return found;
    const within = category === undefined ? undefined : this.category(category);
    const paths = (within ? flatten(within.topics) : this.topics).map(({ path }) => path);
    const message = `There is no topic "${abbreviate(name)}"${within ? ` in ${within.name}` : ''}. The suggestions list the nearest.`;
    throw new BylawError(
      'not_found',
      message,
      paths.length > 0 ? nearest(name, paths, 5) : ['Add one with add_practice.'],
    );
  }

  /** The topics that this one names, or else its closest neighbours in the category. */
  relatedTo(topic: Topic): Topic[] {
    const named = topic.related.flatMap((name) => this.findTopic(name) ?? []);
    if (named.length > 0 || !topic.file) return named;
    const neighbours = this.topics.filter((other) => other.category === topic.category && other !== topic);
    const start = this.topics.indexOf(topic) - this.topics.findIndex(({ category }) => category === topic.category);
    return neighbours.slice(Math.max(start - 1, 0), start + 2);
  }
}

/** Reads the guide as the project's files stand now. */
export async function loadGuide(workspace: Workspace, control: Control = {}): Promise<Guide> {
  const replacement = replacementGuide(workspace, control);
  const builtIn = builtInGuide().filter(({ language }) => !replacement || language !== 'python');
  return new Guide([...(replacement ?? []), ...builtIn, ...(await teamPractices(workspace, control))]);
}

/** A topic for a URI. Findings cite built-in topics, so those stay readable when a project replaces them. */
export function citedTopic(guide: Guide, category: string, name: string): Topic {
  return (
    guide.findTopic(name, category) ??
    new Guide(builtInGuide()).findTopic(name, category) ??
    guide.topic(name, category)
  );
}
