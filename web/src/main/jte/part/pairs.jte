@import java.util.Map
@param Map<String, String> pairs
<dl class="facts">
  @for(var pair : pairs.entrySet())<dt>${pair.getKey()}</dt><dd>${pair.getValue()}</dd>@endfor
</dl>
