import "./styles/theme.css";
import "./styles/surfaces.css";
import "./styles/stones.css";
import "./styles/base.css";
import "./styles/controls.css";

import { render } from "preact";

import { showUnsavedSecret } from "./account/SecretDialog";
import { followSession, identify } from "./api/session";
import { applyLook } from "./equipment/look";
import { App } from "./shell/App";
import { applyTheme } from "./shell/theme";
import { text } from "./text";
import { allowSoundAfterGesture } from "./ui/sound";

// Asked while the page's code loads. Whatever needs the answer asks again if this fails.
identify().catch(() => null);
followSession();
showUnsavedSecret();
document.documentElement.lang = text.language;
applyTheme();
applyLook();
allowSoundAfterGesture();
render(<App />, document.getElementById("site") ?? document.body);
