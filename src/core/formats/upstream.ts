/** A public corpus on GitHub, at the commit that the shipped models and every figure in the docs come from. */
export interface Upstream {
  readonly name: string;
  readonly repository: string;
  readonly commit: string;
  /** The folder of its id lists. */
  readonly lists: string;
  /** A document lies in the folder named by this many characters of its id. */
  readonly prefix: number;
}

export const KWDLC: Upstream = {
  name: "kwdlc",
  repository: "https://github.com/ku-nlp/KWDLC",
  commit: "c6ae49d29eca4e1134c6676d682adf5ed6a25f5a",
  lists: "id/split_for_pas",
  prefix: 13,
};

export const WAC: Upstream = {
  name: "wac",
  repository: "https://github.com/ku-nlp/WikipediaAnnotatedCorpus",
  commit: "7d87af5ebb4ddb5aca5b6b99f00d66cfa239c570",
  lists: "id",
  prefix: 8,
};

export const listPath = ({ lists }: Upstream, split: string) => `${lists}/${split}.id`;
export const documentPath = ({ prefix }: Upstream, id: string) => `knp/${id.slice(0, prefix)}/${id}.knp`;

/** Where GitHub serves its files one by one. */
export const rawRoot = ({ repository, commit }: Upstream) =>
  `${repository.replace("github.com", "raw.githubusercontent.com")}/${commit}/`;
