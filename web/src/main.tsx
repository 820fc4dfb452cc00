import "./shared/styles/theme.css";
import "./shared/styles/surfaces.css";
import "./shared/styles/stones.css";
import "./shared/styles/base.css";
import "./shared/styles/controls.css";

import { render } from "preact";

import { showUnsavedSecret } from "./shared/entry/SecretDialog";
import { followSession, identify } from "./api/session";
import { applyLook } from "./shared/equipment/look";
import { App } from "./shell/App";
import { applyTheme } from "./shell/theme";
import { text } from "./text";
import { allowSoundAfterGesture } from "./shared/ui/sound";

// Asked while the page's code loads. Whatever needs the answer asks again if this fails.
identify().catch(() => null);
followSession();
showUnsavedSecret();
document.documentElement.lang = text.language;
document.title = text.site.title(null); // until a page names itself
applyTheme();
applyLook();
allowSoundAfterGesture();
render(<App />, document.getElementById("site") ?? document.body);
