import { Fragment } from "preact";
import type { Credit } from "../../../report/sources.js";

/** Text whose direction does not disturb its neighbours, as a link if it has an address. */
export function Outward({ href, children }: { href?: string; children: string }) {
  const text = <bdi>{children}</bdi>;
  return href ? (
    <a href={href} target="_blank" rel="noreferrer">
      {text}
    </a>
  ) : (
    text
  );
}

export function CreditLine({ name, details, href }: Credit) {
  return (
    <span>
      <Outward href={href}>{name}</Outward>
      {details.map((detail) => (
        <Fragment key={detail}>
          {" · "}
          <bdi>{detail}</bdi>
        </Fragment>
      ))}
    </span>
  );
}
