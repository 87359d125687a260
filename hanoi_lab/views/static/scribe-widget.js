// Keeps the stills up to date in a notebook that was reopened, where JupyterLab has forgotten their display ids.

const WIDGET = "application/vnd.jupyter.widget-view+json";

function initialize({ model }) {
  model.on("msg:custom", ({ after, data }) => {
    for (const { outputs } of model.widget_manager?.context?.model?.cells ?? []) {
      for (let index = 1; index < (outputs?.length ?? 0); index++) {
        const stale = outputs.get(index).data["text/html"] !== data["text/html"];
        if (stale && outputs.get(index - 1).data[WIDGET]?.model_id === after)
          outputs.set(index, { output_type: "display_data", data, metadata: {} });
      }
    }
  });
}

export default { initialize };
