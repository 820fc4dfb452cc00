/** From the bottom up. Each may use only those before it. Types are free to go anywhere. */
const LAYERS = ["model", "text", "api", "shared", "features", "shell"];

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, at) => ({
      name: `${layer}-uses-only-lower-layers`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: `^src/(${LAYERS.slice(at + 1).join("|")})/` },
    })),
    {
      name: "no-feature-uses-another",
      severity: "error",
      from: { path: "^src/features/([^/]+)/" },
      to: { path: "^src/features/", pathNot: "^src/features/$1/" },
    },
    {
      name: "the-lobby-knows-nothing-of-the-board",
      severity: "error",
      from: { path: "^src/features/room/lobby/" },
      to: { path: "^src/features/room/game/" },
    },
    {
      name: "no-cycle-between-shared-folders",
      severity: "error",
      scope: "folder",
      from: { path: "^src/shared/" },
      to: { path: "^src/shared/", circular: true },
    },
  ],
  options: {
    includeOnly: "^src/",
    exclude: "\\.test\\.ts$",
    tsConfig: { fileName: "tsconfig.json" },
  },
};
