import { useEffect, useState } from "react";
import { messageOf } from "../../core/errors.ts";
import type { ModelId } from "../../core/resources.ts";
import { SITE_ROOT, worker } from "../../worker/client.ts";
import type { Corpus } from "../corpora/corpora.ts";

export type Description = Awaited<ReturnType<typeof worker.describeModel>>;

/** The worker's answer to a question, once it has come. An answer to an earlier question is dropped. */
export function useAnswer<Question extends unknown[], T>(
  ask: (...question: Question) => Promise<T>,
  ...question: Question
) {
  const key = JSON.stringify(question);
  const [latest, setLatest] = useState<{ key: string; answer?: T; failure?: string }>();
  useEffect(() => {
    let wanted = true;
    ask(...question).then(
      (answer) => wanted && setLatest({ key, answer }),
      (error) => wanted && setLatest({ key, failure: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return latest?.key === key ? latest : undefined;
}

export const useDescription = (id: ModelId) => useAnswer(worker.describeModel, SITE_ROOT, id);

export const useSize = (corpus: Corpus) =>
  useAnswer((serial: number, _revision: number) => worker.sizeOf(serial), corpus.serial, corpus.revision)?.answer;
