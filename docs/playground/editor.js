// CodeMirror, set up for a role's file.

import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export class Editor {
  constructor(parent, text, onEdit) {
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        yaml(),
        syntaxHighlighting(classHighlighter),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "The role's file" }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
      ],
    });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** One step of Undo brings the old text back. */
  replace(text) {
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo() {
    undo(this.view);
  }

  goTo(number) {
    this.view.dispatch({ selection: { anchor: this.line(number).to }, scrollIntoView: true });
    this.view.focus();
  }

  /** Underline the line of each remark that has one. */
  mark(remarks) {
    const underline = ({ line, message, severity }) => {
      const { from, to, text } = this.line(line);
      return { from: from + text.length - text.trimStart().length, to, message, severity };
    };
    const marks = remarks.filter(({ line }) => line).map(underline);
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  line(number) {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }
}
