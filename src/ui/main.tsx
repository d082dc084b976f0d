import { render } from 'preact';
import './kit/theme.css';
import './kit/controls.css';
import './kit/surfaces.css';
import './shell/shell.css';
import { App } from './shell/App.tsx';
import { workOffline } from './shell/offline.ts';
import { resumePlace } from './shell/place.ts';

resumePlace();
render(<App />, document.getElementById('app') as HTMLElement);
workOffline();
