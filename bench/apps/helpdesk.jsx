import * as M from '@mui/material';
import { DataGrid } from '@mui/x-data-grid';
import { DateTimePicker, LocalizationProvider } from '@mui/x-date-pickers';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, Link, Outlet, RouterProvider, useOutletContext, useParams } from 'react-router-dom';
import { api } from './api.js';

const PRIORITIES = ['Low', 'Normal', 'High'];
const AGENTS = ['Ada Park', 'Ben Osei', 'Cleo Marsh'];

function useList(name) {
  const [items, setItems] = useState();
  const load = () => api(name).then(setItems);
  useEffect(() => void api(name).then(setItems), [name]);
  return [items, load];
}

const Title = ({ children }) => (
  <M.Typography variant="h4" component="h1" gutterBottom>
    {children}
  </M.Typography>
);

const Choice = ({ options, ...field }) => (
  <M.TextField select {...field}>
    {options.map((option) => (
      <M.MenuItem key={option} value={option}>
        {option}
      </M.MenuItem>
    ))}
  </M.TextField>
);

function TicketDialog({ open, ticket, onClose, onSave }) {
  const [draft, setDraft] = useState(ticket);
  const [error, setError] = useState('');
  const bind = (key) => ({ value: draft[key], onChange: (event) => setDraft({ ...draft, [key]: event.target.value }) });
  const save = () => (draft.subject.trim() ? onSave(draft) : setError('A subject is required'));
  return (
    <M.Dialog open={open} onClose={onClose} fullWidth>
      <M.DialogTitle>{ticket.id ? 'Edit ticket' : 'New ticket'}</M.DialogTitle>
      <M.DialogContent>
        <M.Stack spacing={2} mt={1}>
          <M.TextField label="Subject" error={Boolean(error)} helperText={error} {...bind('subject')} />
          <Choice label="Priority" options={PRIORITIES} {...bind('priority')} />
          <M.Autocomplete
            options={AGENTS}
            value={draft.agent || null}
            onChange={(_, agent) => setDraft({ ...draft, agent })}
            renderInput={(input) => <M.TextField {...input} label="Agent" />}
          />
        </M.Stack>
      </M.DialogContent>
      <M.DialogActions>
        <M.Button onClick={onClose}>Cancel</M.Button>
        <M.Button variant="contained" onClick={save}>
          Save
        </M.Button>
      </M.DialogActions>
    </M.Dialog>
  );
}

function Tickets() {
  const notify = useOutletContext();
  const [tickets, load] = useList('tickets');
  const [search, setSearch] = useState('');
  const [status, setStatus] = useState('All');
  const [menu, setMenu] = useState({});
  const [dialog, setDialog] = useState({});
  const close = () => setDialog({ ...dialog, open: false });
  const show = (kind, ticket) => {
    setMenu({ ...menu, anchor: null });
    setDialog({ kind, ticket, open: true, key: Date.now() });
  };
  const change = async (method, ticket, message) => {
    await api(ticket.id ? `tickets/${ticket.id}` : 'tickets', method, ticket);
    setMenu({ ...menu, anchor: null });
    close();
    await load();
    notify(message);
  };
  if (!tickets) return <M.CircularProgress />;
  const shown = tickets.filter(
    (ticket) => ticket.subject.toLowerCase().includes(search.toLowerCase()) && ['All', ticket.status].includes(status),
  );
  return (
    <>
      <Title>Tickets</Title>
      <M.Stack direction="row" spacing={2} mb={2}>
        <M.TextField label="Search" size="small" value={search} onChange={(event) => setSearch(event.target.value)} />
        <Choice
          label="Show"
          size="small"
          options={['All', 'Open', 'Closed']}
          value={status}
          onChange={(event) => setStatus(event.target.value)}
        />
        <M.Button
          variant="contained"
          onClick={() => show('form', { subject: '', priority: 'Normal', agent: '', status: 'Open' })}
        >
          New ticket
        </M.Button>
      </M.Stack>
      <M.TableContainer component={M.Paper}>
        <M.Table size="small">
          <M.TableHead>
            <M.TableRow>
              {['Subject', 'Priority', 'Agent', 'Status', 'Actions'].map((heading) => (
                <M.TableCell key={heading}>{heading}</M.TableCell>
              ))}
            </M.TableRow>
          </M.TableHead>
          <M.TableBody>
            {shown.map((ticket) => (
              <M.TableRow key={ticket.id} hover>
                <M.TableCell>
                  <M.Link component={Link} to={`/tickets/${ticket.id}`}>
                    {ticket.subject}
                  </M.Link>
                </M.TableCell>
                <M.TableCell>{ticket.priority}</M.TableCell>
                <M.TableCell>{ticket.agent}</M.TableCell>
                <M.TableCell>
                  <M.Chip size="small" label={ticket.status} color={ticket.status === 'Open' ? 'primary' : 'default'} />
                </M.TableCell>
                <M.TableCell>
                  <M.Button size="small" onClick={(event) => setMenu({ anchor: event.currentTarget, ticket })}>
                    More
                  </M.Button>
                </M.TableCell>
              </M.TableRow>
            ))}
          </M.TableBody>
        </M.Table>
      </M.TableContainer>
      {shown.length === 0 && <M.Alert severity="info">No tickets match</M.Alert>}
      <M.Menu anchorEl={menu.anchor} open={Boolean(menu.anchor)} onClose={() => setMenu({ ...menu, anchor: null })}>
        <M.MenuItem onClick={() => show('form', menu.ticket)}>Edit</M.MenuItem>
        <M.MenuItem onClick={() => change('PUT', { ...menu.ticket, status: 'Closed' }, 'Ticket resolved')}>
          Resolve
        </M.MenuItem>
        <M.MenuItem onClick={() => show('delete', menu.ticket)}>Delete</M.MenuItem>
      </M.Menu>
      {dialog.kind === 'form' && (
        <TicketDialog
          key={dialog.key}
          open={dialog.open}
          ticket={dialog.ticket}
          onClose={close}
          onSave={(ticket) => change(ticket.id ? 'PUT' : 'POST', ticket, 'Ticket saved')}
        />
      )}
      <M.Dialog open={dialog.kind === 'delete' && dialog.open} onClose={close}>
        <M.DialogTitle>Delete this ticket?</M.DialogTitle>
        <M.DialogActions>
          <M.Button onClick={close}>Keep it</M.Button>
          <M.Button color="error" onClick={() => change('DELETE', dialog.ticket, 'Ticket deleted')}>
            Yes, delete
          </M.Button>
        </M.DialogActions>
      </M.Dialog>
    </>
  );
}

function Ticket() {
  const { id } = useParams();
  const [tickets] = useList('tickets');
  const [replies, load] = useList('replies');
  const [tab, setTab] = useState(0);
  const [text, setText] = useState('');
  if (!tickets || !replies) return <M.CircularProgress />;
  const ticket = tickets.find((each) => String(each.id) === id);
  const send = async () => {
    await api('replies', 'POST', { ticket: ticket.id, text });
    setText('');
    await load();
  };
  return (
    <>
      <Title>{ticket.subject}</Title>
      <M.Tabs value={tab} onChange={(_, value) => setTab(value)} sx={{ mb: 2 }}>
        <M.Tab label="Details" />
        <M.Tab label="Replies" />
      </M.Tabs>
      {tab === 0 ? (
        <LocalizationProvider dateAdapter={AdapterDayjs}>
          <M.Typography mb={2}>{`Assigned to ${ticket.agent}`}</M.Typography>
          <DateTimePicker label="Follow up" />
        </LocalizationProvider>
      ) : (
        <M.Stack spacing={2} alignItems="start">
          <M.List>
            {replies
              .filter((reply) => reply.ticket === ticket.id)
              .map((reply) => (
                <M.ListItem key={reply.id}>{reply.text}</M.ListItem>
              ))}
          </M.List>
          <M.TextField label="Your reply" multiline value={text} onChange={(event) => setText(event.target.value)} />
          <M.Button variant="contained" disabled={!text} onClick={send}>
            Send
          </M.Button>
        </M.Stack>
      )}
    </>
  );
}

const COLUMNS = ['Name', 'City', 'Plan'].map((name) => ({ field: name.toLowerCase(), headerName: name, width: 200 }));

function Customers() {
  const [customers] = useList('customers');
  return (
    <>
      <Title>Customers</Title>
      <DataGrid
        rows={customers}
        loading={!customers}
        columns={COLUMNS}
        pageSizeOptions={[5]}
        initialState={{ pagination: { paginationModel: { pageSize: 5 } } }}
      />
    </>
  );
}

function SettingsForm({ saved }) {
  const notify = useOutletContext();
  const [settings, setSettings] = useState(saved);
  const set = (key, value) => setSettings({ ...settings, [key]: value });
  return (
    <M.Stack spacing={2} alignItems="start">
      <M.TextField label="Team name" value={settings.team} onChange={(event) => set('team', event.target.value)} />
      <M.FormControlLabel
        label="Email alerts"
        control={<M.Switch checked={settings.alerts} onChange={(_, on) => set('alerts', on)} />}
      />
      <M.Accordion>
        <M.AccordionSummary>Data retention</M.AccordionSummary>
        <M.AccordionDetails>Closed tickets are kept for 90 days</M.AccordionDetails>
      </M.Accordion>
      <M.Button
        variant="contained"
        onClick={() => api('settings/1', 'PUT', settings).then(() => notify('Settings saved'))}
      >
        Save
      </M.Button>
    </M.Stack>
  );
}

function Settings() {
  const [settings] = useList('settings');
  return (
    <>
      <Title>Settings</Title>
      {settings ? <SettingsForm saved={settings[0]} /> : <M.CircularProgress />}
    </>
  );
}

function Shell() {
  const [notice, setNotice] = useState({ open: false });
  const [help, setHelp] = useState(false);
  return (
    <>
      <M.CssBaseline />
      <M.AppBar position="static">
        <M.Toolbar component="nav">
          {Object.entries({ Tickets: '/', Customers: '/customers', Settings: '/settings' }).map(([name, to]) => (
            <M.Button key={to} color="inherit" component={Link} to={to}>
              {name}
            </M.Button>
          ))}
          <M.Button color="inherit" onClick={() => setHelp(true)}>
            Help
          </M.Button>
        </M.Toolbar>
      </M.AppBar>
      <M.Container component="main" sx={{ py: 3 }}>
        <Outlet context={(message) => setNotice({ open: true, message })} />
      </M.Container>
      <M.Drawer anchor="right" open={help} onClose={() => setHelp(false)}>
        <M.Typography p={3}>Call extension 4100 for help</M.Typography>
        <M.Button onClick={() => setHelp(false)}>Got it</M.Button>
      </M.Drawer>
      <M.Snackbar {...notice} autoHideDuration={6000} onClose={() => setNotice({ ...notice, open: false })} />
    </>
  );
}

const router = createBrowserRouter([
  {
    element: <Shell />,
    children: [
      { path: '/', element: <Tickets /> },
      { path: '/tickets/:id', element: <Ticket /> },
      { path: '/customers', element: <Customers /> },
      { path: '/settings', element: <Settings /> },
    ],
  },
]);
createRoot(document.getElementById('app')).render(<RouterProvider router={router} />);
