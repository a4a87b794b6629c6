import type { ReactElement } from 'react';

export default function Page(): ReactElement {
  return <h1>About us</h1>;
}
