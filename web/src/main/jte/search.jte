@import org.cycat.web.SearchView
@import org.cycat.web.Typeset
@param SearchView view
@template.part.layout(frame = view.frame(), content = @`
  <h1>Calabi–Yau threefolds and their links</h1>
  @if(view.query().isEmpty())
    <p class="lead">All ${view.frame().entries()} weight systems of Calabi–Yau hypersurfaces in weighted projective 4-space,
      with the Hodge numbers of each threefold, the Sasakian and G<sub>2</sub> invariants of its link of dimension&nbsp;7,
      and a Gröbner basis of its Jacobian ideal.</p>
  @endif
  <form class="box" action="/${view.family()}" role="search">
    <input id="q" name="q" type="search" value="${view.query()}" aria-label="Weight system, label or query"
           placeholder="Weights, a label or a query" autocapitalize="off" autocomplete="off" spellcheck="false">
    @template.part.hidden(values = view.kept())
    <button>Search</button>
  </form>
  <p class="examples">Try
    <a href="/?q=22,29,49,50,75"><code>22,29,49,50,75</code></a>
    <a href="/?q=euler:-6,6"><code>euler:-6,6</code></a>
    <a href="/?q=nu:27+degree:..100"><code>nu:27 degree:..100</code></a>
    <a href="/?q=sasaki_h21%3E%3D400"><code>sasaki_h21&gt;=400</code></a>
    or read <a href="/about#queries">how to search</a>.
  </p>
  @if(view.mistake() != null)
    <div class="mistake" role="alert">
      <p>${view.mistake().problem()}</p>
      <p><code>${view.mistake().before()}<mark>${view.mistake().after()}</mark></code></p>
      <p>This works: <a href="${view.mistake().example().href()}"><code>${view.mistake().example().text()}</code></a></p>
    </div>
  @endif
  <div class="tools">
    <details id="by-column" name="tool">
      <summary>Search by column</summary>
      <form action="/${view.family()}" id="fields">
        <p class="remark">Give a value, a list such as <code>27,35</code>, or a range such as <code>-6..6</code> or <code>8..</code></p>
        <div class="fields">
          @for(var field : view.fields())
            <div>
              @if(!Typeset.isWord(field.symbol()))<label for="f.${field.name()}">${Typeset.symbol(field.symbol())}</label>@endif
              <a class="name" href="${field.definitionHref()}" tabindex="-1">${field.name()}</a>
              <input id="f.${field.name()}" aria-label="${field.name()}" name="f.${field.name()}" value="${field.value()}" placeholder="${field.placeholder()}" autocapitalize="off">
            </div>
          @endfor
          <div class="wide"><label for="rest">Other conditions</label><input id="rest" name="rest" value="${view.rest()}" autocapitalize="off"></div>
        </div>
        @template.part.hidden(values = view.kept())
        <button>Search</button>
      </form>
    </details>
    @if(view.results() != null)
      @template.part.searchTools(view = view, results = view.results())
    @endif
  </div>
  @if(view.results() != null)
    @template.part.results(results = view.results(), frame = view.frame())
  @endif
`)
