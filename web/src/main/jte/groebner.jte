@import org.cycat.web.GroebnerView
@import org.cycat.web.Typeset
@param GroebnerView view
@template.part.layout(frame = view.frame(), content = @`
  <h1>The Gröbner basis of your own polynomial</h1>
  <p class="lead">The reduced basis of the Jacobian ideal of a weighted homogeneous polynomial in 2 to 7 variables, modulo a
    prime or over ℚ. Paste it as Sage, Singular, Macaulay2, Mathematica or LaTeX writes it, or leave it empty and give weights. The order Wp is weighted lexicographic, and wp reverse lexicographic.</p>
  <form method="post" action="/groebner#answer" id="compute" data-slow>
    @template.part.fields(fields = view.fields())
    <div class="row"><button>Compute</button> <span class="remark" role="status">${view.limits()}</span></div>
  </form>
  <div id="answer">
    @if(view.mistake() != null)<div class="mistake" role="alert"><p>${view.mistake()}</p></div>@endif
    @if(view.answer() != null)
      !{var answer = view.answer();}
      <h2>${answer.headline()}</h2>
      <div class="formula display long"><math><mi>f</mi><mo>=</mo><mspace></mspace></math>${Typeset.polynomial(answer.polynomial())}</div>
      <dl class="facts">
        @for(var fact : answer.facts().entrySet())<dt>${fact.getKey()}</dt><dd>${fact.getValue()}</dd>@endfor
        @if(answer.normalForm() != null)<dt>normal form</dt><dd class="formula long" id="normal-form">${Typeset.polynomial(answer.normalForm())}</dd>@endif
      </dl>
      @if(answer.linkHref() != null)<p><a href="${answer.linkHref()}">The invariants of its link</a></p>@endif
      @if(!answer.elements().isEmpty())
        <form method="post" action="/groebner" class="row" id="keep">
          @template.part.hidden(values = view.form())
          <label>The whole basis as <select name="format">@template.part.options(choices = answer.formats())</select></label>
          <button name="action" value="download">Download</button>
          @if(answer.canSave())<button name="action" value="save" class="quiet">Save in this catalog</button>
          @else<span class="remark"><a href="${view.signInHref()}">Sign in</a> to save it in this catalog.</span>@endif
        </form>
        <h2>Its first elements</h2>
        @template.part.elements(elements = answer.elements())
      @endif
    @endif
  </div>
`)
