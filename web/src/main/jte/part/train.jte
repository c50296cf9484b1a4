@import java.util.List
@import org.cycat.web.Field
@param List<Field> fields
@param String geometry = null
<form method="post" action="/jobs/training" class="inline" id="train">
  @if(geometry != null)<input type="hidden" name="geometry" value="${geometry}">@endif
  @template.part.fields(fields = fields, prefix = "train-")
  <button>Train a metric</button>
</form>
