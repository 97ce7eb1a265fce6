-- Does what a writer would on one word of a file, and prints what the editor then shows, as JSON.
local file, word = unpack(arg)

local function await(what, find)
  local found
  assert(vim.wait(30000, function()
    found = find()
    return found ~= nil
  end), 'no ' .. what)
  return found
end

local function press(keys)
  vim.api.nvim_feedkeys(keys, 'x', false)
end

vim.cmd.edit(file)
await('server', function() return vim.lsp.get_clients({ bufnr = 0 })[1] end)
vim.fn.search(word)

press('K')
local popup = await('hover', function() return vim.b.lsp_floating_preview end)
local hover = table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(popup), 0, -1, true), '\n')

-- A script never rests, so the event is sent by hand.
vim.cmd.doautocmd('CursorHold')
local marks = await('highlights', function()
  local found = vim.api.nvim_buf_get_extmarks(0, vim.api.nvim_create_namespace('nvim.lsp.references'), 0, -1, { details = true })
  return found[1] and found
end)
local highlights = vim.tbl_map(function(mark)
  local _, row, column, details = unpack(mark)
  return vim.api.nvim_buf_get_text(0, row, column, details.end_row, details.end_col, {})[1]
end, marks)

press('gd')
local afterJump = await('jump', function() return vim.fn.expand('<cword>') ~= word and vim.fn.expand('<cword>') or nil end)
io.write(vim.json.encode({ hover = hover, highlights = highlights, afterJump = afterJump }))
