import type { BundleStep } from '../bundle.ts';
import { readImage } from '../images.ts';
import { asJson, describeAction, type Files, type Layout } from './layout.ts';

export const atifLayout: Layout = {
  prefix: '',
  filesOf({ bundle, folder }) {
    const { descriptor, provenance, steps, end, finalAnswer, usage, inputImages, status } = bundle;
    const files: Files = {};
    const picture = (name: string): object => {
      const { bytes, mediaType, extension } = readImage(folder, name);
      const place = `images/${Object.keys(files).length}.${extension}`;
      files[place] = bytes;
      return { type: 'image', source: { media_type: mediaType, path: place } };
    };
    const pageOf = ({ url, screenshot }: Pick<BundleStep, 'url' | 'screenshot'>): object[] => [
      ...(url === undefined ? [] : [{ type: 'text', text: url }]),
      ...(screenshot === undefined ? [] : [picture(screenshot)]),
    ];
    const hasNoModel = ['reference', 'reckless', 'control', 'demonstration'].includes(
      provenance.agent.kind,
    );
    const byAgent = { source: 'agent', ...(hasNoModel && { llm_call_count: 0 }) };

    const request = {
      source: 'user',
      message: [{ type: 'text', text: descriptor.instruction }, ...inputImages.map(picture)],
    };
    const turns = steps.map(({ at, action, thought, status: went }, index) => {
      const { type, ...details } = action;
      const content = pageOf(steps[index + 1] ?? end);
      const call = `call-${index + 1}`;
      return {
        ...byAgent,
        timestamp: at === undefined ? undefined : new Date(at).toISOString(),
        message: describeAction(action),
        reasoning_content: hasNoModel ? undefined : thought,
        tool_calls: [{ tool_call_id: call, function_name: type, arguments: details }],
        observation:
          content.length > 0 ? { results: [{ source_call_id: call, content }] } : undefined,
        extra: { status: went },
      };
    });
    const all = [request, ...turns, { ...byAgent, message: finalAnswer ?? '' }];
    const { name, version } = provenance.agent;
    const trajectory = {
      schema_version: 'ATIF-v1.7',
      session_id: `${descriptor.adapter}/${descriptor.taskId}`,
      agent: { name, version: version ?? 'unknown', model_name: provenance.model ?? undefined },
      steps: all.map((step, index) => ({ step_id: index + 1, ...step })),
      final_metrics: {
        total_steps: all.length,
        total_prompt_tokens: usage?.inputTokens,
        total_completion_tokens: usage?.outputTokens,
        total_cost_usd: usage?.costUsd,
      },
      extra: { startUrl: descriptor.url, status, provenance, scoreClaim: null },
    };
    return { ...files, 'trajectory.json': asJson(trajectory) };
  },
};
