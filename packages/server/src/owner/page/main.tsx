/** @jsxImportSource preact */
import { render } from 'preact';
import { App } from './App.tsx';
import './page.css';

render(<App />, document.body);
