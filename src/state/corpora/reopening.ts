import { queryOptions, useQuery } from "@tanstack/react-query";
import { proxy } from "comlink";
import { SAMPLE_LABEL } from "../../storage/records.ts";
import { failureText } from "../app/failures.ts";
import { replaceLastCorpus } from "../app/preferences.ts";
import { pushedQuery, queryClient } from "../app/queries.ts";
import { worker } from "../app/worker.ts";
import { SAMPLE } from "../route/fields/corpus.ts";
import { fileOf, followFile, nextSerial, receive } from "./corpora.ts";

/** The documents read so far, or how it ended without a corpus. */
type Reopening = number | "not stored" | { readonly failure: string };

const documentsRead = pushedQuery<Readonly<Record<string, number>>>("documents read", {});

/** The corpus that has this name, or else one that once had it. */
async function storedAs(file: string) {
  const stored = await worker.storedCorpora();
  return (
    stored.find((label) => fileOf(label) === file) ?? stored.findLast((label) => label.formerNames?.includes(file))
  );
}

/** Opens the sample or a stored corpus. It is given up if the route goes on to another. */
export const reopeningQuery = (file: string) =>
  queryOptions({
    queryKey: ["reopening", file],
    gcTime: 0,
    retryOnMount: false,
    async queryFn({ signal }) {
      function onProgress(documents: number) {
        documentsRead.update((read) => ({ ...read, [file]: documents }));
        return !signal.aborted;
      }
      onProgress(0);
      const label = file === SAMPLE ? SAMPLE_LABEL : await storedAs(file);
      if (!label) {
        replaceLastCorpus(file, SAMPLE);
        return "not stored";
      }
      const serial = nextSerial();
      followFile(file, receive(serial, await worker.reopen(serial, label.id, proxy(onProgress))).file);
      return "open";
    },
  });

export function useReopening(file: string): Reopening {
  const { data, error } = useQuery(reopeningQuery(file));
  const documents = documentsRead.use()[file] ?? 0;
  if (error) return { failure: failureText(error) };
  return data === "not stored" ? data : documents;
}

export const reopenAgain = (file: string) => queryClient.resetQueries(reopeningQuery(file));

/** Another tab or a backup may have brought a corpus that was not stored. */
export const lookForMissingCorpus = () =>
  queryClient.invalidateQueries({ queryKey: ["reopening"], predicate: ({ state }) => state.data === "not stored" });
