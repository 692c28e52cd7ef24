import { queryOptions, useQuery } from "@tanstack/react-query";
import type { ModelId } from "../../core/resources.ts";
import { worker } from "../app/worker.ts";
import type { Corpus } from "../corpora/corpora.ts";

export type Description = Awaited<ReturnType<typeof worker.describeModel>>;

export const descriptionQuery = (id: ModelId) =>
  queryOptions({ queryKey: ["description", id], queryFn: () => worker.describeModel(id), gcTime: Infinity });

export const useDescription = (id: ModelId) => useQuery(descriptionQuery(id));

export const useSize = ({ serial, revision }: Corpus) =>
  useQuery({ queryKey: ["size", serial, revision], queryFn: () => worker.sizeOf(serial) }).data;
