import "./pools.css";

import { type Pool, POOLS } from "../../model/types";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Choice } from "../ui/fields";

interface Props {
  value: Pool;
  detail?: (pool: Pool) => string;
  onChange: (pool: Pool) => void;
}

export function PoolChoice({ value, detail, onChange }: Props) {
  return (
    <div class="pool-choice">
      <Choice<Pool>
        legend={pageText.pools.pool}
        options={POOLS.map((pool) => ({
          value: pool,
          label: text.terms.pool[pool],
          detail: detail?.(pool),
        }))}
        value={value}
        onChange={onChange}
      />
    </div>
  );
}
