// An entry's figures, each beside its name.

/** @param {[label: string, value: string][]} facts */
export function factList(facts) {
  return (
    <dl class="sk-facts">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
