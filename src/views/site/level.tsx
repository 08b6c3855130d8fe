import type { FC } from "hono/jsx";
import { LEVELS, type Level } from "../../engine/levels.ts";
import { useViewer } from "../viewer.tsx";

export const LevelChoice: FC<{ readonly id: string; readonly value: Level }> = ({ id, value }) => {
  const { home } = useViewer().t;
  return (
    <div class="field">
      <label for={id}>{home.level}</label>{" "}
      <select id={id} name="level">
        {LEVELS.map((level) => (
          <option value={level} selected={level === value}>
            {`${level} · ${home.levels[level]}`}
          </option>
        ))}
      </select>
    </div>
  );
};
