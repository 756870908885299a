name: plainproof
description: Run web tests written in plain English, or merge the reports of their shards.
branding: { icon: check-circle, color: green }

inputs:
  suites:
    description: Suite files or folders, one on each line.
  url:
    description: The app's address, in place of the suite's url.
  model:
    description: none, bedrock:ID, anthropic:ID or openai:ID.
  frozen:
    description: With "true", no model is asked, nothing is healed and no recording is written.
    default: "false"
  shard:
    description: The part of the tests to run, such as 2/3.
  merge:
    description: A folder that holds the reports of all shards. They are merged, and no test is run.
  out:
    description: The folder for reports.
    default: plainproof-report

outputs:
  report:
    description: The folder that holds the reports.
    value: ${{ inputs.out }}

runs:
  using: composite
  steps:
    - name: Build plainproof
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        npm ci --include=dev --ignore-scripts --no-audit --no-fund
        npm run build
    - name: Find or install a browser
      if: inputs.merge == ''
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        npx tsx scripts/ensure-browser.ts
    # Inputs reach the shell only as variables, so none of them can be read as a command.
    - name: Run plainproof
      shell: bash
      env:
        SUITES: ${{ inputs.suites }}
        URL: ${{ inputs.url }}
        MODEL: ${{ inputs.model }}
        FROZEN: ${{ inputs.frozen }}
        SHARD: ${{ inputs.shard }}
        MERGE: ${{ inputs.merge }}
        OUT: ${{ inputs.out }}
      run: |
        plainproof=(node "$GITHUB_ACTION_PATH/dist/plainproof.js")
        if [ -n "$MERGE" ]; then exec "${plainproof[@]}" results merge --out "$OUT" -- "$MERGE"; fi
        arguments=(--out "$OUT")
        if [ -n "$URL" ]; then arguments+=(--url "$URL"); fi
        if [ -n "$MODEL" ]; then arguments+=(--model "$MODEL"); fi
        if [ -n "$SHARD" ]; then arguments+=(--shard "$SHARD"); fi
        if [ "$FROZEN" = true ]; then arguments+=(--frozen); fi
        arguments+=(--)
        while read -r suite; do
          if [ -n "$suite" ]; then arguments+=("$suite"); fi
        done <<< "$SUITES"
        exec "${plainproof[@]}" run "${arguments[@]}"
