import { vi } from "vitest";

// Unit tests run in Node, and the catalogue asks the browser for its language.
vi.stubGlobal("navigator", { languages: ["en"] });
vi.stubGlobal("addEventListener", vi.fn());
vi.stubGlobal("location", new URL("http://outflank.test"));
