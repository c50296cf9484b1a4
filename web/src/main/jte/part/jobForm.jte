@import org.cycat.web.JobsView
@param JobsView.Form form
<p class="remark">${form.remark()}</p>
<form method="post" action="/jobs/${form.name()}" enctype="${form.hasFile() ? "multipart/form-data" : null}" id="${form.name()}">
  @template.part.fields(fields = form.fields(), prefix = form.name() + "-")
  <div class="row"><button>${form.button()}</button></div>
</form>
