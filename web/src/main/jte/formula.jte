@import org.cycat.web.FormulaView
@param FormulaView view
@template.part.layout(frame = view.frame(), content = @`
  @template.part.families(families = view.families())
  <h1>Look for a formula</h1>
  <p class="lead">Symbolic regression over + − × ÷ with fitted constants, for any numeric column over any search. A fifth of
    the entries is kept back to test what is found. Try <a href="/formula?target=mu_zero&amp;using=h11,h21,sasaki_h21">μ₀ from the
    Hodge numbers</a>.</p>
  <form method="post" action="/formula#answer" id="compute" data-slow>
    @template.part.hidden(values = view.kept())
    @template.part.fields(fields = view.fields())
    <div class="row"><button>Search</button> @if(view.maySubmitJob())<button class="quiet" formaction="/jobs/formula">Run as a job</button>@else<span class="remark"><a href="/sign-in">Sign in</a> to run it as a job.</span>@endif <span class="remark" role="status">${view.limits()}</span></div>
  </form>
  <div id="answer">
    @if(view.mistake() != null)<div class="mistake" role="alert"><p>${view.mistake()}</p></div>@endif
    @if(view.answer() != null)
      <h2>The best formula of each size</h2>
      <p>${view.answer().summary()} Errors are mean absolute errors.</p>
      <div class="scroll" tabindex="0" role="region" aria-label="Formulas">
        <table>
          <thead><tr><th class="number">Nodes</th><th class="number">Training error</th><th class="number">Test error</th><th>Formula</th></tr></thead>
          <tbody>
          @for(var row : view.answer().rows())
            <tr>
              <td class="number">${row.size()}</td><td class="number">${row.trainingError()}</td><td class="number">${row.testError()}</td>
              <td><code>${row.formula()}</code>@if(!row.remark().isEmpty())<div class="remark">${row.remark()}</div>@endif</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    @endif
  </div>
`)
