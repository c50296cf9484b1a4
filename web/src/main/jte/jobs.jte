@import org.cycat.web.JobsView
@param JobsView view
@template.part.layout(frame = view.frame(), content = @`
  <h1>Jobs and imports</h1>
  @if(view.mistake() != null)<div class="mistake" role="alert"><p>${view.mistake()}</p></div>@endif
  @if(view.desk() == null)
    @template.part.signIn(next = "/jobs")
  @else
    !{var desk = view.desk();}
    <p class="lead">${desk.limits()} They go on after a restart.</p>
    <div class="pair">
      @for(var form : desk.forms())
        @if(form.featured())<section><h2>${form.heading()}</h2>@template.part.jobForm(form = form)</section>@endif
      @endfor
    </div>
    <h2>Other computations</h2>
    @for(var form : desk.forms())
      @if(!form.featured())<details><summary>${form.heading()}</summary>@template.part.jobForm(form = form)</details>@endif
    @endfor
    <h2>Jobs</h2>
    @if(desk.jobs().isEmpty())<p>None yet.</p>@else
      <div class="scroll" tabindex="0" role="region" aria-label="Jobs">
        <table class="dense" id="jobs">
          <thead><tr><th>Job</th><th>State</th><th class="number">Seconds</th><th>Submitted (UTC)</th></tr></thead>
          <tbody>
            @for(var row : desk.jobs())
              <tr><td><a href="${row.job().href()}">${row.job().text()}</a></td><td class="${row.state().equals("failed") ? "warning" : null}">${row.state()}</td><td class="number">${row.seconds()}</td><td>${row.submitted()}</td></tr>
            @endfor
          </tbody>
        </table>
      </div>
    @endif
    @if(!desk.imports().isEmpty())
      <h2>Imported files</h2>
      <div class="scroll" tabindex="0" role="region" aria-label="Imported files">
        <table class="dense" id="imports">
          <thead><tr><th>File</th><th class="number">Records</th><th class="number">Values that agree</th><th class="number">Disagreements</th><th>SHA-256</th></tr></thead>
          <tbody>
            @for(var file : desk.imports())
              <tr><td>${file.name()}</td><td class="number">${file.records()}</td><td class="number">${file.agreeing()}</td><td class="number">${file.disagreeing()}</td><td><code>${file.sha256()}</code></td></tr>
            @endfor
          </tbody>
        </table>
      </div>
    @endif
  @endif
`)
