import * as M from '@mui/material';
import { useState } from 'react';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toggled, toNumber } from './shared/react.js';

const common = (f) => ({
  label: f.label,
  disabled: f.disabled,
  required: f.required,
  error: f.invalid,
  helperText: f.error,
});
const Field = ({ f, parse = (value) => value, ...more }) => (
  <M.TextField {...common(f)} value={f.value ?? ''} onChange={(e) => f.set(parse(e.target.value))} {...more} />
);
const Check = ({ f, as: Control }) => (
  <M.FormControlLabel
    label={f.label}
    disabled={f.disabled}
    control={<Control checked={f.value} onChange={(_, on) => f.set(on)} />}
  />
);
const Search = ({ f, multiple }) => (
  <M.Autocomplete
    multiple={multiple}
    options={f.options}
    value={f.value}
    disabled={f.disabled}
    onChange={(_, value) => f.set(value)}
    renderInput={(given) => <M.TextField {...given} {...common(f)} />}
  />
);

function Menu({ f }) {
  const [anchor, setAnchor] = useState(null);
  const choose = (command) => {
    f.set(command);
    setAnchor(null);
  };
  return (
    <div>
      <M.Button aria-haspopup="true" onClick={(e) => setAnchor(e.currentTarget)}>
        {f.label}
      </M.Button>
      <M.Menu anchorEl={anchor} open={Boolean(anchor)} onClose={() => setAnchor(null)}>
        {COMMANDS.map((c) => (
          <M.MenuItem key={c} onClick={() => choose(c)}>
            {c}
          </M.MenuItem>
        ))}
      </M.Menu>
    </div>
  );
}

mount((f) => (
  <div className="page">
    <Field f={f.name} />
    <Field f={f.quantity} type="number" parse={toNumber} />
    <Field f={f.country} select>
      {f.country.options.map((o) => (
        <M.MenuItem key={o} value={o}>
          {o}
        </M.MenuItem>
      ))}
    </Field>
    <Search f={f.city} />
    <Search f={f.toppings} multiple />
    <Check f={f.terms} as={M.Checkbox} />
    <Check f={f.newsletter} as={M.Switch} />
    <M.FormControl disabled={f.delivery.disabled}>
      <M.FormLabel id="delivery">{f.delivery.label}</M.FormLabel>
      <M.RadioGroup
        row
        aria-labelledby="delivery"
        value={f.delivery.value}
        onChange={(_, value) => f.delivery.set(value)}
      >
        {f.delivery.options.map((o) => (
          <M.FormControlLabel key={o} value={o} label={o} control={<M.Radio />} />
        ))}
      </M.RadioGroup>
    </M.FormControl>
    <div>
      <M.Typography id="volume">{f.volume.label}</M.Typography>
      <M.Slider
        aria-labelledby="volume"
        step={5}
        value={f.volume.value}
        disabled={f.volume.disabled}
        onChange={(_, value) => f.volume.set(value)}
      />
    </div>
    <Field f={f.arrival} type="date" />
    <div>
      <M.Tabs value={f.tab.value} onChange={(_, value) => f.tab.set(value)}>
        {TABS.map(({ title }) => (
          <M.Tab key={title} value={title} label={title} />
        ))}
      </M.Tabs>
      {TABS.map(({ title, text }) => (
        <div key={title} role="tabpanel" hidden={f.tab.value !== title}>
          {text}
        </div>
      ))}
    </div>
    <div>
      {SECTIONS.map(({ title, text }) => (
        <M.Accordion
          key={title}
          expanded={f.sections.value.includes(title)}
          onChange={() => f.sections.set(toggled(f.sections.value, title))}
        >
          <M.AccordionSummary>{title}</M.AccordionSummary>
          <M.AccordionDetails>{text}</M.AccordionDetails>
        </M.Accordion>
      ))}
    </div>
    <M.Button disabled={f.dialog.disabled} onClick={() => f.dialog.set(true)}>
      {f.dialog.label}
    </M.Button>
    <M.Dialog open={f.dialog.value} onClose={() => f.dialog.set(false)}>
      <M.DialogTitle>{DIALOG.title}</M.DialogTitle>
      <M.DialogContent>{DIALOG.text}</M.DialogContent>
      <M.DialogActions>
        <M.Button onClick={() => f.dialog.set(false)}>{DIALOG.close}</M.Button>
      </M.DialogActions>
    </M.Dialog>
    <Menu f={f.command} />
    <M.Table size="small">
      <M.TableHead>
        <M.TableRow>
          {['Product', 'Stock', 'Status', ''].map((h) => (
            <M.TableCell key={h}>{h}</M.TableCell>
          ))}
        </M.TableRow>
      </M.TableHead>
      <M.TableBody>
        {f.rows.value.map((r) => (
          <M.TableRow key={r.product}>
            <M.TableCell component="th" scope="row">
              {r.product}
            </M.TableCell>
            <M.TableCell>{r.stock}</M.TableCell>
            <M.TableCell>
              <M.Chip label={r.status} />
            </M.TableCell>
            <M.TableCell>
              <M.Button onClick={() => f.rows.remove(r)}>Remove</M.Button>
            </M.TableCell>
          </M.TableRow>
        ))}
      </M.TableBody>
    </M.Table>
  </div>
));
