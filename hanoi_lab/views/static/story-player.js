// The player for any function. It has no board, and each notch of its slider is one moment.

import { codePanel } from "./code-panel.js";
import { outputPanel } from "./output-panel.js";
import { PicturePlayer } from "./picture-player.js";
import { Player } from "./player.js";
import { RunPlayer } from "./run-player.js";
import { stackPanel } from "./stack-panel.js";
import { storyTreePanel } from "./story-tree-panel.js";
import { Story } from "./story.js";

const STORY_PANELS = { code: codePanel, tree: storyTreePanel, stack: stackPanel, moves: outputPanel };

class StoryPlayer extends Player {
  load({ story, codes }, run, index = 0n) {
    Object.assign(this, { run, codes, timeline: new Story(story, this.words) });
    this.assemble([], null);
    this.toolbar.element.hidden = this.caption.hidden = !story;
    this.showPanels(STORY_PANELS, this.options.panels);
    this.show(index);
  }

  notchOf({ index }) {
    return Number(index);
  }

  slide(notch) {
    if (notch !== this.notch) this.show(BigInt((this.notch = notch)), false);
  }
}

export function playerFor(library, ...rest) {
  return new (library.plans ? RunPlayer : library.pictures ? PicturePlayer : StoryPlayer)(...rest);
}
