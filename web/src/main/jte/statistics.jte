@import org.cycat.web.StatisticsView
@import org.cycat.web.Typeset
@param StatisticsView view
@template.part.layout(frame = view.frame(), content = @`
  @template.part.families(families = view.families())
  <h1>Statistics</h1>
  <form action="/${view.family()}/statistics" id="axes">
    <div class="box">
      <input id="q" name="q" type="search" value="${view.query()}" aria-label="Query" placeholder="A query, or nothing for the whole catalog" autocapitalize="off" spellcheck="false">
      <button>Plot</button>
    </div>
    <div class="row">
      <label>Across <select name="x">@template.part.options(choices = view.axes().x())</select></label>
      <label class="check"><input type="checkbox" name="logx" value="true" checked="${view.axes().logX()}"> logarithmic</label>
      <label>Up <select name="y">@template.part.options(choices = view.axes().y())</select></label>
      <label class="check"><input type="checkbox" name="logy" value="true" checked="${view.axes().logY()}"> logarithmic</label>
    </div>
  </form>
  <p id="count">Computed now, from <a href="${view.search().href()}">${view.search().text()}</a>. Every bar and point leads to its entries.
    <a href="${view.formulaHref()}">Look for a formula among them.</a>
    @if(view.gap() != null)<strong class="warning">${view.gap()}</strong>@endif
    @if(view.undecided() != null)<strong class="warning">${view.undecided()}</strong>@endif
  </p>
  @for(String note : view.notes())<p class="remark note">${note}</p>@endfor
  <div class="chosen" id="chosen">@template.part.figure(plot = view.chosen())</div>
  @if(view.correlations().isEmpty())
    <h2>Distributions</h2>
  @else
    <h2>The figures of the links paper</h2>
    <p class="remark">After Aggarwal, He, Heyes, Hirst, Sá Earp and Silva, arXiv:2310.03064, who had 7549 of the 7555 links.</p>
  @endif
  <div class="pair">
    @for(var figure : view.figures())@template.part.figure(plot = figure)@endfor
  </div>
  @if(!view.correlations().isEmpty())
    <div class="pair">
      <section>
        <h2>Correlations</h2>
        <table id="correlations">
          <thead><tr><th>Pearson’s coefficient of</th><th class="number">Entries</th><th class="number">Here</th><th class="number">Paper</th></tr></thead>
          <tbody>
          @for(var pair : view.correlations())
            <tr>
              <td><a href="${pair.href()}">${Typeset.symbol(pair.left())} and ${Typeset.symbol(pair.right())}</a></td>
              <td class="number">${pair.count()}</td><td class="number">${pair.coefficient()}</td><td class="number">${pair.published()}</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </section>
      <section>
        <h2>Conjecture 11</h2>
        <p>The paper conjectures that ${Typeset.symbol("h^{2,1}_{S}")} ≤ ${Typeset.symbol("h^{2,1}")}. Among these entries:</p>
        <dl class="facts" id="conjecture">
          @for(var part : view.conjecture())<dt>${part.remark()}</dt><dd><a href="${part.href()}">${part.text()}</a></dd>@endfor
        </dl>
      </section>
    </div>
  @endif
  <h2>Ranges</h2>
  <div class="scroll" tabindex="0" role="region" aria-label="Ranges">
    <table>
      <thead><tr><th>Column</th><th class="number">Entries</th><th class="number">Least</th><th class="number">Median</th><th class="number">Mean</th><th class="number">Greatest</th></tr></thead>
      <tbody>
      @for(var summary : view.summaries())
        <tr>
          <td>${Typeset.symbol(summary.symbol())} <a class="name" href="${summary.definitionHref()}">${summary.name()}</a></td>
          <td class="number">${summary.count()}</td>
          <td class="number"><a href="${summary.least().href()}">${summary.least().text()}</a></td>
          <td class="number">${summary.median()}</td>
          <td class="number">${summary.mean()}</td>
          <td class="number"><a href="${summary.greatest().href()}">${summary.greatest().text()}</a></td>
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
`)
