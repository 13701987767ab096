import type { Chart as ChartClass } from 'chart.js';
import type {} from 'chartjs-chart-error-bars';

// These functions run in the reader's browser. Their source is sent, so they use nothing from here.

export interface ChartData {
  labels: string[];
  series: { name: string; bars: { x: number; xMin: number; xMax: number }[] }[];
}

export interface LevelChartData {
  curves: { name: string; points: { x: number; y: number }[] }[];
  observed: { x: number; y: number }[];
}

export interface CostChartData {
  axis: string;
  agents: {
    run: number;
    name: string;
    point: { x: number; y: number; yMin: number; yMax: number };
  }[];
}

declare const Chart: typeof ChartClass;

export function drawCharts(): void {
  const draw = (): void => {
    const colour = (name: string): string =>
      getComputedStyle(document.body).getPropertyValue(`--${name}`);
    Chart.defaults.color = colour('text');
    Chart.defaults.borderColor = colour('line');
    for (const canvas of document.querySelectorAll<HTMLCanvasElement>('canvas[data-chart]')) {
      const { labels, series } = JSON.parse(canvas.dataset.chart ?? '') as ChartData;
      const datasets = series.map(({ name, bars }) => ({
        label: name,
        data: bars,
        backgroundColor: colour(name === 'recovery-off' ? 'off' : 'on'),
        errorBarColor: colour('text'),
        errorBarWhiskerColor: colour('text'),
        errorBarWhiskerRatio: 0.5,
      }));
      Chart.getChart(canvas)?.destroy();
      new Chart(canvas, {
        type: 'barWithErrorBars',
        data: {
          labels: labels.map((label) => label.match(/.{1,16}(?=\s|$)|\S+/g) ?? label),
          datasets,
        },
        options: {
          indexAxis: 'y',
          animation: false,
          maintainAspectRatio: false,
          scales: {
            x: { min: 0, max: 100, title: { display: true, text: 'Passed, in per cent' } },
            y: { grid: { display: false }, ticks: { autoSkip: false } },
          },
        },
      });
    }
    for (const canvas of document.querySelectorAll<HTMLCanvasElement>('canvas[data-levels]')) {
      const { curves, observed } = JSON.parse(canvas.dataset.levels ?? '') as LevelChartData;
      const lines = curves.map(({ name, points }, at) => ({
        label: name,
        data: points,
        showLine: true,
        pointRadius: 0,
        pointStyle: 'line' as const,
        borderColor: colour(['text', 'on', 'off', 'good'][at] ?? 'muted'),
        borderWidth: at === 0 ? 3 : 2,
        borderDash: at === 0 ? [] : [at * 3, 3],
      }));
      const dots = {
        label: 'Observed',
        data: observed,
        pointRadius: 4,
        clip: 6,
        backgroundColor: colour('text'),
      };
      Chart.getChart(canvas)?.destroy();
      new Chart(canvas, {
        type: 'scatter',
        data: { datasets: [...lines, dots] },
        options: {
          animation: false,
          maintainAspectRatio: false,
          plugins: { legend: { labels: { usePointStyle: true } } },
          scales: {
            x: { ticks: { stepSize: 1 }, title: { display: true, text: 'Level' } },
            y: {
              min: 0,
              max: 100,
              ticks: { stepSize: 25 },
              title: { display: true, text: 'Passed, in per cent' },
            },
          },
        },
      });
    }
    for (const canvas of document.querySelectorAll<HTMLCanvasElement>('canvas[data-costs]')) {
      const { axis, agents } = JSON.parse(canvas.dataset.costs ?? '') as CostChartData;
      const datasets = agents.map(({ run, name, point }) => {
        const own = colour(['on', 'off', 'good', 'bad', 'text'][run % 5] ?? '');
        return {
          label: name.length > 40 ? `${name.slice(0, 20)}…${name.slice(-19)}` : name,
          data: [point],
          pointStyle: (['circle', 'rect', 'triangle', 'rectRot'] as const)[run % 4],
          radius: 7,
          hoverRadius: 9,
          clip: 10,
          backgroundColor: own,
          errorBarColor: own,
          errorBarWhiskerColor: own,
        };
      });
      Chart.getChart(canvas)?.destroy();
      new Chart(canvas, {
        type: 'scatterWithErrorBars',
        data: { datasets },
        options: {
          animation: false,
          maintainAspectRatio: false,
          plugins: { legend: { labels: { usePointStyle: true } } },
          scales: {
            x: { beginAtZero: true, grace: '10%', title: { display: true, text: axis } },
            y: { min: 0, max: 100, title: { display: true, text: 'Passed, in per cent' } },
          },
        },
      });
    }
  };
  draw();
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', draw);
}

export function filterRows(): void {
  const form = document.getElementById('filter') as HTMLFormElement | null;
  if (!form) return;
  const rows = [...document.querySelectorAll<HTMLElement>('#tasks tbody tr')];
  const choice = form.elements.namedItem('outcome') as HTMLSelectElement;
  const words = form.elements.namedItem('words') as HTMLInputElement;
  // The browser would restore the controls too late for the rows, so the history keeps them.
  [words.value, choice.value] = (history.state as [string, string] | null) ?? ['', 'all'];
  const apply = (): void => {
    history.replaceState([words.value, choice.value], '');
    const wanted =
      { all: '*', trouble: '.outcome:not(.passed, .not-fired)' }[choice.value || 'all'] ??
      `.${choice.value}`;
    const parts = words.value.toLowerCase().split(/\s+/);
    for (const row of rows) {
      const name = row.firstElementChild?.textContent ?? '';
      row.hidden = !row.querySelector(wanted) || !parts.every((part) => name.includes(part));
    }
    (form.querySelector('output') as HTMLOutputElement).value =
      `${rows.filter(({ hidden }) => !hidden).length} of ${rows.length} shown`;
  };
  form.addEventListener('input', apply);
  addEventListener('hashchange', apply);
  form.addEventListener('submit', (event) => event.preventDefault());
  form.hidden = false;
  apply();
}
