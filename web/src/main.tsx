import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";

import { render } from "preact";

import { App } from "./shell/App";
import { applyTheme } from "./shell/theme";
import { allowSoundAfterGesture } from "./ui/sound";

applyTheme();
allowSoundAfterGesture();
render(<App />, document.getElementById("site") ?? document.body);
