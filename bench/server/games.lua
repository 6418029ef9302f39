-- For wrk: plays whole 3×3 games against expert, each with a new session, choosing among the legal cells at random.

local to_move = {}
local tokens = {}
local keyed = false
local sent = 0
finished = 0

-- With the argument "keyed", every request has an Idempotency-Key of its own.
function init(arguments)
    keyed = arguments[1] == "keyed"
end

function request()
    local game = table.remove(to_move)
    local headers = { ["Content-Type"] = "application/json" }
    if keyed then
        sent = sent + 1
        headers["Idempotency-Key"] = string.format("%036d", sent)
    end
    if not game then
        return wrk.format("POST", "/v1/games", headers, '{"difficulty":"expert"}')
    end
    headers["Authorization"] = "Bearer " .. tokens[game.id]
    return wrk.format("POST", "/v1/games/" .. game.id .. "/moves", headers, '{"cell":' .. game.cell .. "}")
end

function response(status, _, body)
    if status >= 300 then
        return
    end
    local id = body:match('"id": ?"([^"]+)"')
    tokens[id] = tokens[id] or body:match('"token": ?"([^"]+)"')
    local cells = {}
    for cell in body:match('"legal_cells": ?%[([^%]]*)%]'):gmatch("%d") do
        cells[#cells + 1] = cell
    end
    if #cells > 0 then
        to_move[#to_move + 1] = { id = id, cell = cells[math.random(#cells)] }
    else
        tokens[id] = nil
        finished = finished + 1
    end
end

local threads = {}

function setup(thread)
    threads[#threads + 1] = thread
end

function done(summary, latency)
    local errors = summary.errors
    print(string.format(
        '{"per_second": %f, "p99_ms": %f, "errors": %d, "games": %d}',
        summary.requests / summary.duration * 1e6,
        latency:percentile(99) / 1000,
        errors.connect + errors.read + errors.write + errors.status + errors.timeout,
        threads[1]:get("finished")
    ))
end
