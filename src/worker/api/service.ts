import type { Thread } from "../connect.ts";
import { Session, type SessionEvent, type SessionOptions } from "../session/session.ts";
import { answersApi } from "./answers.ts";
import { backupsApi } from "./backups.ts";
import { corporaApi } from "./corpora.ts";
import { documentsApi } from "./documents.ts";
import { editingApi } from "./editing.ts";
import { errorsApi } from "./errors.ts";
import { exportingApi } from "./exporting.ts";
import { modelsApi } from "./models.ts";
import { openingApi } from "./opening.ts";
import { positionsApi } from "./positions.ts";
import { reviewApi } from "./review.ts";
import { runsApi } from "./runs.ts";
import { settingsApi } from "./settings.ts";
import { weightsApi } from "./weights.ts";

/** All that the page can ask of the session worker. */
export const sessionService =
  (startAnalysisWorker: () => Thread) => (options: SessionOptions, emit: (event: SessionEvent) => void) => {
    const session = new Session(options, emit, startAnalysisWorker);
    return {
      ...openingApi(session),
      ...corporaApi(session),
      ...backupsApi(session),
      ...documentsApi(session),
      ...editingApi(session),
      ...exportingApi(session),
      ...answersApi(session),
      ...runsApi(session),
      ...errorsApi(session),
      ...reviewApi(session),
      ...modelsApi(session),
      ...settingsApi(session),
      ...weightsApi(session),
      ...positionsApi(session),
    };
  };

export type SessionService = ReturnType<typeof sessionService>;
export type SessionApi = ReturnType<SessionService>;
