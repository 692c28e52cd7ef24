import type { Setting, SettingId } from "../../storage/settings.ts";
import type { Session } from "../session/session.ts";

export const settingsApi = ({ workspace }: Session) => ({
  settings: () => workspace.settings(),
  putSetting: (setting: Setting) => workspace.putSetting(setting),
  deleteSetting: (id: SettingId) => workspace.deleteSetting(id),
  addSettings: (settings: readonly Setting[]) => workspace.addSettings(settings),
});
