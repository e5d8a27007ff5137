interactions:
- request:
    body: '{"model":"smollm2","messages":[{"role":"system","content":"This is a test
      of the connection. Reply with this JSON and nothing else: {\"ready\": true}"},{"role":"user","content":"{\"question\":
      \"Are you ready?\"}"}],"max_tokens":4096,"response_format":{"type":"json_schema","json_schema":{"name":"Readiness","strict":true,"schema":{"additionalProperties":false,"properties":{"ready":{"type":"boolean"}},"required":["ready"],"type":"object"}}},"temperature":0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37067/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"ready\":
        true}"}}],"created":1798905936,"model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":45,"total_tokens":51,"prompt_tokens_details":{"cached_tokens":3}},"id":"chatcmpl-zNDTA33SHqinA0xato5IrB59uw4hKIZU","timings":{"cache_n":3,"prompt_n":42,"prompt_ms":636.286,"prompt_per_token_ms":15.149666666666665,"prompt_per_second":66.00805298246387,"predicted_n":6,"predicted_ms":152.68,"predicted_per_token_ms":25.44666666666667,"predicted_per_second":39.297877914592604}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
