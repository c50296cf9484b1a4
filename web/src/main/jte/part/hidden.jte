@import java.util.Map
@param Map<String, String> values
@for(var value : values.entrySet())
  <input type="hidden" name="${value.getKey()}" value="${value.getValue()}">
@endfor
